// How many of a channel's traces get each status.
import { energyUnit, STATUSES, type Status } from "../kernels/front-end.ts";
import type { Rows } from "../kernels/table.ts";
import type { TraceSet } from "../kernels/traces.ts";
import type { Scored } from "./bands.ts";
import type { Datapath } from "./datapath.ts";
import { decide, referenceAnswer } from "./reference.ts";
import { otherRows } from "./rows.ts";

const [WEAK, OUTLIER, AMBIGUOUS] = (["weak", "outlier", "ambiguous"] as const).map((status) =>
  STATUSES.indexOf(status),
);

/** Adds to `counts`, which are in the order of `STATUSES`. `own` has room for one pulse's amplitudes. */
function countDecisions(
  counts: Int32Array,
  { amplitudes, energies }: Scored,
  unit: number,
  minEnergy: number,
  cuts: Pick<Datapath, "species" | "bands">,
  own: Float64Array,
): void {
  for (let row = 0; row < energies.length; row++) {
    for (let pair = 0; pair < own.length; pair++) own[pair] = amplitudes[pair][row];
    const energy = Math.round(energies[row] * unit);
    const decision = decide(own, energy, cuts);
    const code = OUTLIER * Number(decision === "outlier") + AMBIGUOUS * Number(decision === "ambiguous");
    counts[code + (WEAK - code) * Number(energy < minEnergy)]++;
  }
}

/** `measured` are the traces that `scored` holds, which are nearly all; only the others go through the chain again. */
export function countStatuses(
  datapath: Datapath,
  traces: TraceSet,
  measured: Rows,
  scored: Scored,
): Partial<Record<Status, number>> {
  const { species, bands, frontEnd } = datapath;
  const counts = new Int32Array(STATUSES.length);
  const own = new Float64Array(scored.amplitudes.length);
  countDecisions(counts, scored, energyUnit(frontEnd), frontEnd.minEnergy, { species, bands }, own);
  for (const trace of otherRows(traces.count, measured))
    counts[STATUSES.indexOf(referenceAnswer(datapath, traces.samples(trace)).status)]++;
  return Object.fromEntries(
    STATUSES.flatMap((status, code) => (counts[code] > 0 ? [[status, counts[code]]] : [])),
  );
}
