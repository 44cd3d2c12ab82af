import type { InferredOptionTypes } from "yargs";
export declare const geometryOptions: {
    readonly layers: {
        readonly type: "number";
        readonly group: "Calorimeter:";
        readonly describe: string;
        readonly defaultDescription: string;
    };
    readonly pads: {
        readonly type: "number";
        readonly group: "Calorimeter:";
        readonly describe: string;
        readonly defaultDescription: string;
    };
    readonly pitch: {
        readonly type: "number";
        readonly group: "Calorimeter:";
        readonly describe: string;
        readonly defaultDescription: string;
    };
    readonly spacing: {
        readonly type: "number";
        readonly group: "Calorimeter:";
        readonly describe: string;
        readonly defaultDescription: string;
    };
    readonly "interacting-rule": {
        readonly choices: readonly ["both", "summed"];
        readonly type: "string";
        readonly group: "Calorimeter:";
        readonly describe: "A layer's RMS must pass in both x and y, or summed in quadrature";
        readonly defaultDescription: "both";
    };
    readonly "interacting-rms": {
        readonly type: "number";
        readonly group: "Calorimeter:";
        readonly describe: string;
        readonly defaultDescription: string;
    };
    readonly "interacting-hits": {
        readonly type: "number";
        readonly group: "Calorimeter:";
        readonly describe: string;
        readonly defaultDescription: string;
    };
};
export declare const geometrySettings: (argv: InferredOptionTypes<typeof geometryOptions>) => {
    layers: number | undefined;
    pads: number | undefined;
    pitch: number | undefined;
    spacing: number | undefined;
    interactingRule: "both" | "summed" | undefined;
    interactingRms: number | undefined;
    interactingHits: number | undefined;
};
export declare const hits: {
    readonly type: "string";
    readonly demandOption: true;
    readonly describe: "A table of hits, or a ROOT file";
};
export declare const tree: {
    readonly type: "string";
    readonly describe: "The tree to read, where a ROOT file has several";
};
export declare const variables: (describe: string, defaultDescription: string) => {
    readonly choices: readonly ["paper", "all"];
    readonly type: "string";
    readonly describe: string;
    readonly defaultDescription: string;
};
