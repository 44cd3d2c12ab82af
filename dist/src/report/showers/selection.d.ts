import { type Species } from "../../shower/cascade.ts";
import type { BeamResults, BySelection, ShowerResults } from "../../shower/results.ts";
import type { Histogram } from "../../trees/train/performance.ts";
import type { Figure, Section, Style, Table } from "../content.ts";
export declare const SELECTIONS: readonly ["all", "standard", "bdt"];
/** Other colours than the species'. */
export declare const SELECTION_STYLES: BySelection<Style>;
export declare const speciesStyle: (name: Species) => {
    name: "electron" | "muon" | "pion";
    colour: number;
};
export declare const speciesTable: ({ kept, showering, judgedOn, standard }: ShowerResults) => Table;
/** Figure 16 of the calorimeter paper. */
export declare const hitsFigure: (title: string, hits: BySelection<Histogram>) => Figure;
/** Figures 10, 13, 14 and 16 of the calorimeter paper. */
export declare function beamSection(beam: BeamResults, { classifiers, distributions }: ShowerResults): Section;
export declare const beamsTable: (beams: readonly BeamResults[]) => Table;
