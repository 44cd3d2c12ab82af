import { type Preparation, type Recording } from "./prepare.ts";
import { type Census } from "./search/species.ts";
import type { Settings } from "./settings.ts";
export interface Survey {
    /** Its traces are those of the usual length or more. */
    readonly recording: Recording;
    readonly preparation: Preparation;
    readonly census: Census;
}
/** Throws a `Refusal` unless the traces hold pulses of the wanted number of species. Call it inside `withTables`. */
export declare function surveyChannel(all: readonly Uint16Array[], settings: Settings): Survey;
