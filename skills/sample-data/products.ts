import { draw } from "./draw.ts";

/** Prices are whole US dollars. */
export const PRODUCTS = [
  { sku: "SKU-1001", name: "Standing desk", price: 540, reorderLevel: 15 },
  { sku: "SKU-1002", name: "Office chair", price: 260, reorderLevel: 30 },
  { sku: "SKU-1003", name: "Monitor", price: 310, reorderLevel: 25 },
  { sku: "SKU-1004", name: "Keyboard", price: 65, reorderLevel: 40 },
  { sku: "SKU-1005", name: "Headset", price: 90, reorderLevel: 35 },
  { sku: "SKU-1006", name: "Webcam", price: 75, reorderLevel: 20 },
  { sku: "SKU-1007", name: "Docking station", price: 180, reorderLevel: 20 },
  { sku: "SKU-1008", name: "Whiteboard", price: 120, reorderLevel: 10 },
] as const;

/** Always below their reorder level, so that there is something to restock on any day. */
const SCARCE = ["SKU-1003", "SKU-1007"];

export function stockOn(date: string) {
  return PRODUCTS.map(({ sku, name, reorderLevel }) => {
    const onHand = SCARCE.includes(sku)
      ? draw(date + sku, reorderLevel)
      : reorderLevel + draw(date + sku, 4 * reorderLevel);
    return { sku, name, on_hand: onHand, reorder_level: reorderLevel, low: onHand < reorderLevel };
  });
}
