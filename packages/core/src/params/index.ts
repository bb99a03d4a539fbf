export { words } from "../language/words.ts";
export * from "../model/form.ts";
export { capitalised, labelOf } from "../model/skill/label.ts";
export { validator } from "../model/skill/validator.ts";
export { extract } from "./extract.ts";
export { review } from "./review.ts";
