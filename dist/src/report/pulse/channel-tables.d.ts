import { type Table } from "../content.ts";
import type { LabelScore } from "./results.ts";
import { type ShownChannel } from "./view.ts";
export declare function settingsTable(channel: ShownChannel, place: string | undefined): Table;
export declare const methodsTable: ({ comparison, separation }: ShownChannel) => Table;
/** With more than two species, the cuts and what they achieve are too wide for one table. */
export declare function bandTables(channel: ShownChannel): Table[];
export declare function statusTable({ statuses }: ShownChannel): Table;
export declare function labelsTable({ labels, wrong, figureOfMerit }: LabelScore, speciesCount: number): Table;
