// The names in a bundle on which packing and running agree.

/** Holds the sources that came from elsewhere in the project. */
export const PROJECT_PREFIX = "@project/";

/** In `built`: a Node skill's code, with its npm packages. */
export const COMPILED_ENTRY = "skillway-entry.mjs";

/** In `built`: the folders to add to a Python skill's module path, one a line. */
export const MODULE_PATHS = "skillway-paths.txt";

/** In `sources`: the packages that a Python skill needs. */
export const REQUIREMENTS = "requirements.txt";
