import type { ClassifierResults } from "../../trees/train/classifier.ts";
import { type Classes } from "../../trees/train/events.ts";
import type { SamplePerformance } from "../../trees/train/performance.ts";
import { type Block } from "../content.ts";
/** What the two classes are called, and their colours. */
export type ClassStyles = Classes<{
    readonly name: string;
    readonly colour: number;
}>;
/** The sample that a classifier is judged on, with its name. */
export declare const judged: ({ test, training }: ClassifierResults) => [SamplePerformance, string];
export declare const classifierBlocks: (results: ClassifierResults, classes: ClassStyles) => Block[];
/** What a verdict must say before these classifiers' figures are believed. */
export declare function trainingCautions(classifiers: readonly ClassifierResults[]): string[];
