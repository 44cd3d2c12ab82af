// The readers' loops over raw samples.
import { KernelModule } from "./module.js";
let shared;
let copy = new Uint16Array();
function extremes(samples, mask) {
    shared ??= new KernelModule("pulse");
    if (copy.length < samples.length)
        copy = shared.view(Uint16Array, shared.reserve(4 * samples.length), 2 * samples.length);
    copy.set(samples);
    return shared.call.extremes(copy.byteOffset, samples.length, mask);
}
export const highestSample = (samples) => extremes(samples, 0xffff) >>> 16;
/** Clears the other bits of every sample. */
export function maskSamples(samples, mask) {
    extremes(samples, mask);
    samples.set(copy.subarray(0, samples.length));
}
