import { percentOf } from "../report/wording.ts";
import type { BySelection } from "../shower/results.ts";
import { columns } from "./terminal.ts";

export function describeSelection(
  samples: readonly (readonly [name: string, BySelection<number>])[],
): string {
  const rows = samples.map(([name, { all, standard, bdt }]) => [
    name,
    `${all}`,
    ...[bdt, standard].map((kept) => `${kept} (${percentOf(kept, all)})`),
  ]);
  return columns([["", "events", "kept by the BDTs", "by the standard cuts"], ...rows]);
}
