export { extract } from "./extract.ts";
export * from "./form.ts";
export { labelOf } from "./label.ts";
export { review } from "./review.ts";
export { validator } from "./validator.ts";
export { words } from "./words.ts";
