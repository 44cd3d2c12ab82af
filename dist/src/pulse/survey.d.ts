import { type Preparation, type Recording } from "./prepare.ts";
import type { Pulses } from "./pulses.ts";
import { type Census } from "./search/species.ts";
import type { Settings } from "./settings.ts";
export interface Survey {
    readonly recording: Recording;
    readonly preparation: Preparation;
    readonly census: Census;
}
/** Throws a `Refusal` unless the traces hold pulses of the wanted number of species. Call it inside `withTables`. */
export declare function surveyChannel(pulses: Pulses, settings: Settings): Survey;
