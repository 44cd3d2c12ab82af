import { sum } from "d3-array";
import { evenly } from "../series.js";
import { rounded } from "../wording.js";
export const OUTPUT_AXIS = { label: "BDT output", domain: [-1, 1] };
export const SHARE_AXIS = { label: "Share of the sample per bin" };
export const countsLayer = ({ from, to, counts }, style) => ({
    kind: style.dashed ? "steps" : "histogram",
    edges: evenly(from, to, counts.length),
    y: counts,
    ...style,
});
/** Scaled to a sum of 1, so that samples of any size compare. */
export function sharesLayer(histogram, style) {
    const total = sum(histogram.counts) || 1;
    return countsLayer({ ...histogram, counts: histogram.counts.map((count) => count / total) }, style);
}
/** One variable in each sample (figures 1 to 6 of the calorimeter paper). Samples take the colours in order. */
export const distributionFigure = ({ name, unit, histograms }) => ({
    kind: "figure",
    title: name,
    x: { label: unit === undefined ? name : `${name} (${unit})` },
    y: SHARE_AXIS,
    layers: Object.entries(histograms).map(([sample, histogram], colour) => sharesLayer(histogram, { name: sample, colour })),
});
export const distributionBlocks = (distributions) => [
    {
        kind: "text",
        text: "Each sample is scaled to a sum of 1. The first and the last bin also hold the few values beyond them.",
    },
    ...distributions.map(distributionFigure),
];
export const cutRule = (at) => ({
    kind: "rule",
    axis: "x",
    at,
    name: `cut at ${rounded(at)}`,
});
