import type { ShowerResults } from "../shower/results.ts";
import type { ClassifierResults } from "../trees/train/classifier.ts";
/** The closing table of one classifier. */
export declare function describeClassifier({ settings, cut, ranking, training, test, overtraining, }: ClassifierResults): string;
export declare function describeShowers(results: ShowerResults): string;
