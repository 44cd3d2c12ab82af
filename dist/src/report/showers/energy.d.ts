import type { EnergyPoint, ShowerResults } from "../../shower/results.ts";
import { type Block, type Figure } from "../content.ts";
export declare const keptFigure: (points: readonly EnergyPoint[]) => Figure;
export declare function energyBlocks({ energies, energyFormula }: ShowerResults): Block[];
