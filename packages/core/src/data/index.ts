export { type Erased, erasePerson } from "./erase.ts";
export { type ExportOptions, exportData } from "./export.ts";
export { type Imported, importData } from "./import.ts";
export { namesPerson } from "./person.ts";
