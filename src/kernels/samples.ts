// The readers' loops over raw samples.
import { KernelModule } from "./module.ts";

let shared: KernelModule<{ extremes(samples: number, length: number, mask: number): number }> | undefined;
let copy = new Uint16Array();

function extremes(samples: Uint16Array, mask: number): number {
  shared ??= new KernelModule("pulse");
  if (copy.length < samples.length)
    copy = shared.view(Uint16Array, shared.reserve(4 * samples.length), 2 * samples.length);
  copy.set(samples);
  return shared.call.extremes(copy.byteOffset, samples.length, mask);
}

export const highestSample = (samples: Uint16Array): number => extremes(samples, 0xffff) >>> 16;

/** Clears the other bits of every sample. */
export function maskSamples(samples: Uint16Array, mask: number): void {
  extremes(samples, mask);
  samples.set(copy.subarray(0, samples.length));
}
