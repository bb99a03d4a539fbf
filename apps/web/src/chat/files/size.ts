const KB = 1024;

export function sizeOf(bytes: number): string {
  const [amount, unit] = bytes < KB ? [bytes, "B"] : bytes < KB * KB ? [bytes / KB, "KB"] : [bytes / KB / KB, "MB"];
  return `${amount.toLocaleString([], { maximumFractionDigits: amount < 10 ? 1 : 0 })} ${unit}`;
}
