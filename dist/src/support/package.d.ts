/** The path of a file that ships with the package, such as `#templates/board.gos.hbs` or `#wasm/pulse`. */
export declare const packagedFile: (specifier: `#${string}`) => string;
export declare const VERSION: string;
