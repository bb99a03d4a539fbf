import { encode } from "fast-png";

export const ACCENT = "#0f6b5c";

/** White on the accent colour. Teams crops the edges itself, so the mark keeps to the middle. */
export function colourIcon(): Uint8Array {
  const accent = [...Buffer.from(ACCENT.slice(1), "hex")];
  return draw(192, 32, (ink) => [...accent.map((level) => level + (255 - level) * ink), 255]);
}

/** White on transparent, with no margin to speak of. */
export function outlineIcon(): Uint8Array {
  return draw(32, 18, (ink) => [255, 255, 255, 255 * ink]);
}

/** `span` is how much of the mark's 32-unit square is shown. `paint` gives the RGBA for a share of ink. */
function draw(size: number, span: number, paint: (ink: number) => number[]): Uint8Array {
  const scale = size / span;
  const unit = (pixel: number) => 16 + (pixel + 0.5 - size / 2) / scale;
  const pixels = Array.from({ length: size * size }, (_, index) => {
    const distance = distanceToMark(unit(index % size), unit(Math.floor(index / size)));
    return paint(Math.min(1, Math.max(0, 0.5 - distance * scale))).map(Math.round);
  });
  return encode({ width: size, height: size, data: Uint8Array.from(pixels.flat()) });
}

/** Skillway's mark: a road that winds like an S, and the dot that it leads to. Negative inside it. */
function distanceToMark(x: number, y: number): number {
  const straight = (from: number, to: number, level: number) => Math.hypot(Math.max(from - x, x - to, 0), y - level);
  const bend = (centreX: number, centreY: number, side: number) =>
    (x - centreX) * side >= 0 ? Math.abs(Math.hypot(x - centreX, y - centreY) - 3.25) : Number.POSITIVE_INFINITY;
  const road = Math.min(
    straight(13.75, 18, 9.5),
    bend(13.75, 12.75, -1),
    straight(13.75, 18.25, 16),
    bend(18.25, 19.25, 1),
    straight(10, 18.25, 22.5),
  );
  return Math.min(road - 1.25, Math.hypot(x - 22.5, y - 9.5) - 1.75);
}
