export declare const DESIGN_FILE = "design.json";
export declare const DESIGN_FORMAT: {
    readonly format: "pidforge-design";
    readonly version: 1;
};
/** The synthesizable sources in `hdl/`, in the order of analysis, one a line. */
export declare const FILE_LIST = "hdl/files.txt";
/** An output folder's text files, on disk or still in memory. */
export interface Folder {
    /** For messages. */
    readonly path: string;
    /** The files at its top and in `hdl/`. */
    readonly names: readonly string[];
    read(name: string): Promise<string>;
}
export declare function folderInMemory(files: ReadonlyMap<string, string | Uint8Array>, path?: string): Folder;
export declare function openFolder(path: string): Promise<Folder>;
/** `design.json`, checked as far as every kind shares it. The kind's own schema checks the rest. */
export declare function readDesign(folder: Folder): Promise<{
    kind: string;
}>;
/** A folder and its `design.json`, for callers that must see the kind before they know how to read it. */
export interface OpenDesign {
    readonly folder: Folder;
    readonly stored: {
        kind: string;
    };
}
export declare function openDesign(path: string): Promise<OpenDesign>;
