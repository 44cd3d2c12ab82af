import type { Distribution } from "../../trees/train/distributions.ts";
import type { Histogram } from "../../trees/train/performance.ts";
import type { Block, Figure, Layer, Style } from "../content.ts";
export declare const OUTPUT_AXIS: {
    readonly label: "BDT output";
    readonly domain: readonly [-1, 1];
};
export declare const SHARE_AXIS: {
    label: string;
};
export declare const countsLayer: ({ from, to, counts }: Histogram, style: Style) => Layer;
/** Scaled to a sum of 1, so that samples of any size compare. */
export declare function sharesLayer(histogram: Histogram, style: Style): Layer;
/** One variable in each sample (figures 1 to 6 of the calorimeter paper). Samples take the colours in order. */
export declare const distributionFigure: ({ name, unit, histograms }: Distribution<string>) => Figure;
export declare const distributionBlocks: (distributions: readonly Distribution<string>[]) => Block[];
export declare const cutRule: (at: number) => Layer;
