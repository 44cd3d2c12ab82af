import { type HitOptions, readHits } from "../formats/hits/read.ts";
import type { BeamShower } from "../shower/energy.ts";
import { type Geometry, geometryOf } from "../shower/geometry.ts";
import { showerMeter } from "../shower/measure.ts";
import { VARIABLE_SETS, type VariableSet } from "../shower/variables.ts";
import { writeCsv } from "../formats/csv-writer.ts";

export interface ShowersFeaturesOptions extends Partial<Geometry>, Omit<HitOptions, "withEnergy"> {
  /** The table to write. */
  readonly csv: string;
  /** The paper's six (the default), or `all`; either way after the numbers of hits and layers. */
  readonly variables?: VariableSet;
}

/** Streams the variables of each event of a hit table or a ROOT tree. */
export function readShowers(
  file: string,
  geometry: Geometry,
  visit: (shower: BeamShower, event: number) => void,
  options?: HitOptions,
): Promise<void> {
  const measure = showerMeter(geometry);
  return readHits(
    file,
    geometry,
    (event) => visit({ shower: measure(event), energy: event.energy }, event.number),
    options,
  );
}

/** Writes a row of shower variables for each event. */
export async function showersFeatures(
  file: string,
  options: ShowersFeaturesOptions,
): Promise<{ events: number; hits: number }> {
  const geometry = geometryOf(options);
  const names = [...new Set(["hits", "layers", ...VARIABLE_SETS[options.variables ?? "paper"]] as const)];
  const totals = { events: 0, hits: 0 };
  await writeCsv(
    options.csv,
    ["event", ...names],
    (csv) => {
      const write = ({ shower }: BeamShower, event: number) => {
        csv.row([event, ...names.map((name) => shower[name])]);
        totals.events++;
        totals.hits += shower.hits;
      };
      return readShowers(file, geometry, write, options);
    },
    { inputs: [file] },
  );
  return totals;
}
