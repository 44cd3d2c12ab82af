import { createRequire } from "node:module";
const require = createRequire(import.meta.url);
/** The path of a file that ships with the package, such as `#templates/board.gos.hbs` or `#wasm/pulse`. */
export const packagedFile = (specifier) => require.resolve(specifier);
export const VERSION = require("#package").version;
