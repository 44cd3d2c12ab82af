import { createRequire } from "node:module";

const require = createRequire(import.meta.url);

/** The path of a file that ships with the package, such as `#templates/board.gos.hbs` or `#wasm/pulse`. */
export const packagedFile = (specifier: `#${string}`): string => require.resolve(specifier);

export const VERSION: string = (require("#package") as { version: string }).version;
