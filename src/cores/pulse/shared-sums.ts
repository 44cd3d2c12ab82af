// Floating point from the kernel's exact sums on. It is ten times as quick as the reference, and checks only the rounding.
import type { PulseResult } from "../../../emulator/pulse/decision.ts";
import { frontEndKernel } from "../../kernels/front-end.ts";
import type { Datapath } from "./datapath.ts";
import { amplitude } from "./reference.ts";

/** For the result that the kernel has just given. None if its trace did not get as far as the cuts. */
export function amplitudesFromSums({ amplitudes }: PulseResult, datapath: Datapath | undefined): number[] {
  if (amplitudes.length === 0 || !datapath) return [];
  const { sums, normaliser } = frontEndKernel();
  return datapath.discriminants.map((discriminant) => amplitude(discriminant, sums, normaliser));
}
