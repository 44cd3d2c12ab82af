// The readers' loops over raw samples. Each works on a copy of the trace.
import { KernelModule } from "./module.js";
const PADDING = 4;
let shared;
let [doubles, counts, summary] = [new Float64Array(), new Uint16Array(), new Float64Array()];
function kernelsFor(length) {
    const module = (shared ??= new KernelModule("samples"));
    if (counts.length < length + PADDING) {
        const room = 2 * (length + PADDING);
        const address = module.reserve(10 * room);
        doubles = module.view(Float64Array, address, room);
        counts = module.view(Uint16Array, address + 8 * room, room);
        summary = module.view(Float64Array, module.call.SUMMARY.value, 4);
    }
    return module.call;
}
function extremes(samples, mask) {
    const call = kernelsFor(samples.length);
    counts.set(samples);
    return call.extremes(counts.byteOffset, samples.length, mask);
}
export const highestSample = (samples) => extremes(samples, 0xffff) >>> 16;
/** Clears the other bits of every sample. */
export function maskSamples(samples, mask) {
    extremes(samples, mask);
    samples.set(counts.subarray(0, samples.length));
}
export function summarise(samples) {
    const count = samples.length;
    if (count === 0)
        return { least: Infinity, greatest: -Infinity, sum: 0, count, whole: true };
    const call = kernelsFor(count);
    doubles.set(samples);
    doubles.fill(doubles[count - 1], count, count + PADDING);
    call.summarise(doubles.byteOffset, count);
    return { least: summary[0], greatest: summary[1], sum: summary[2], count, whole: summary[3] === 1 };
}
/** Fills `target` with floor(sample * scale + offset), kept within 0 to `top`, and summarises the samples. */
export function toCounts(samples, scale, offset, top, target) {
    const found = summarise(samples);
    kernelsFor(samples.length).toCounts(doubles.byteOffset, samples.length, scale, offset, top, counts.byteOffset);
    target.set(counts.subarray(0, samples.length));
    return found;
}
