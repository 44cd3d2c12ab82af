// How many of a channel's traces get each status.
import { energyUnit, STATUSES, type Status } from "../kernels/front-end.ts";
import type { Rows } from "../kernels/table.ts";
import type { TraceSet } from "../kernels/traces.ts";
import type { Scored } from "./bands.ts";
import type { Datapath } from "./datapath.ts";
import { decide, referenceAnswer } from "./reference.ts";
import { otherRows } from "./rows.ts";

const [OK, WEAK] = [STATUSES.indexOf("ok"), STATUSES.indexOf("weak")];

/** In the order of `STATUSES`. */
function countDecisions(
  { species, bands, frontEnd }: Datapath,
  { amplitudes, energies }: Scored,
): Int32Array {
  const counts = new Int32Array(STATUSES.length);
  const unit = energyUnit(frontEnd);
  const cuts = { species, bands };
  const own = new Float64Array(amplitudes.length);
  for (let row = 0; row < energies.length; row++) {
    for (let pair = 0; pair < own.length; pair++) own[pair] = amplitudes[pair][row];
    const energy = Math.round(energies[row] * unit);
    const decision = decide(own, energy, cuts);
    if (energy < frontEnd.minEnergy) counts[WEAK]++;
    else counts[typeof decision === "number" ? OK : STATUSES.indexOf(decision)]++;
  }
  return counts;
}

/** `measured` are the traces that `scored` holds, which are nearly all; only the others go through the chain again. */
export function countStatuses(
  datapath: Datapath,
  traces: TraceSet,
  measured: Rows,
  scored: Scored,
): Partial<Record<Status, number>> {
  const counts = countDecisions(datapath, scored);
  for (const trace of otherRows(traces.count, measured))
    counts[STATUSES.indexOf(referenceAnswer(datapath, traces.samples(trace)).status)]++;
  return Object.fromEntries(
    STATUSES.flatMap((status, code) => (counts[code] > 0 ? [[status, counts[code]]] : [])),
  );
}
