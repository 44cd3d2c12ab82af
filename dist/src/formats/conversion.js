// From whatever numbers a file holds to the counts of the core's ADC.
import { highestSample, summarise, toCounts } from "../kernels/samples.js";
import { InputError } from "../support/errors.js";
import { traceFiles } from "./files.js";
const CORE_BITS = 14;
const COUNTS = 2 ** CORE_BITS;
/** How much of each file is looked at; a rarer sample beyond the range that this shows is flagged later. */
const SURVEYED_SAMPLES = 1 << 24;
/** Leaves room for other runs, with higher pulses or another baseline. */
const HEADROOM = 1.5;
export const UNCHANGED = { scale: 1, offset: 0 };
export const isUnchanged = ({ scale, offset }) => scale === 1 && offset === 0;
export function describeConversion({ scale, offset }) {
    const factor = scale < 1 ? `/ ${1 / scale}` : `* ${scale}`;
    const shift = offset === 0 ? "" : ` ${offset < 0 ? "-" : "+"} ${Math.abs(offset)}`;
    return `samples are converted for the core's ${CORE_BITS}-bit ADC: count = floor(sample ${factor}${shift})`;
}
/** The extent and the sum of the samples seen so far. */
export class SampleRange {
    least = Infinity;
    greatest = -Infinity;
    sum = 0;
    count = 0;
    whole = true;
    static union(ranges) {
        const all = new SampleRange();
        for (const range of ranges)
            all.#include(range);
        return all;
    }
    #include(other) {
        this.least = Math.min(this.least, other.least);
        this.greatest = Math.max(this.greatest, other.greatest);
        this.sum += other.sum;
        this.count += other.count;
        this.whole &&= other.whole;
    }
    add(samples, path) {
        const summary = summarise(samples);
        if (!Number.isFinite(summary.sum))
            throw notFinite(path);
        this.#include(summary);
    }
    /** Scales by a power of two, so that whole numbers stay exact or lose only their lowest bits. */
    conversion() {
        const { least, greatest, whole } = this;
        if (this.count === 0)
            return UNCHANGED;
        // A wider unsigned ADC keeps its rails where the core's are, so that clipping shows.
        if (whole && least >= 0 && greatest < 2 ** 16)
            return greatest < COUNTS ? UNCHANGED : { scale: COUNTS / 2 ** 16, offset: 0 };
        const fitting = 2 ** Math.floor(Math.log2(COUNTS / (HEADROOM * (greatest - least || 1))));
        const scale = whole ? Math.min(1, fitting) : fitting;
        const offset = COUNTS / 2 - Math.round((scale * (least + greatest)) / 2);
        if (!Number.isFinite(offset) || scale === 0)
            throw new InputError(`Samples from ${least} to ${greatest} fit no ADC`);
        return { scale, offset };
    }
}
const notFinite = (path) => new InputError(`${path}: a trace holds NaN or infinity in place of a sample`);
/** The conversion that brings these files' samples into the core's range. Keep it with the calibration. */
export async function chooseConversion(files, options = {}) {
    const range = new SampleRange();
    for await (const { path, batches } of traceFiles(files, {
        ...options,
        wanted: undefined,
        observer: undefined,
    })) {
        const enough = range.count + SURVEYED_SAMPLES;
        for await (const batch of batches) {
            for (const { samples } of batch)
                range.add(samples, path);
            // Plain ADC counts are the rule, so once they have shown, a glance at each further file will do.
            const plain = range.count >= SURVEYED_SAMPLES || batch.every((trace) => trace.adcBits !== undefined);
            if (range.count >= enough || (plain && isUnchanged(range.conversion())))
                break;
        }
    }
    return range.conversion();
}
/** Applies a conversion to one file's batches. */
export class Converter {
    /** Traces with a sample beyond the ADC's range. */
    outOfRange = 0;
    #path;
    #conversion;
    #store = new Uint16Array(0);
    constructor(path, conversion) {
        this.#path = path;
        this.#conversion = conversion;
    }
    convert(batch) {
        const { scale, offset } = this.#conversion ?? UNCHANGED;
        const unchanged = isUnchanged({ scale, offset });
        let used = 0;
        return batch.map((trace) => {
            const raw = trace.samples;
            if (unchanged && (raw instanceof Uint16Array || raw instanceof Int16Array)) {
                if (trace.adcBits !== undefined)
                    return trace;
                const samples = raw instanceof Uint16Array ? raw : new Uint16Array(raw.buffer, raw.byteOffset, raw.length);
                if (highestSample(samples) < COUNTS)
                    return samples === raw ? trace : { ...trace, samples };
            }
            // Traces that were converted earlier keep the old array.
            if (used + raw.length > this.#store.length)
                this.#store = new Uint16Array(2 * (used + raw.length));
            const samples = this.#store.subarray(used, (used += raw.length));
            const { least, greatest, sum, whole } = toCounts(raw, scale, offset, COUNTS - 1, samples);
            // Finite samples can add up to an infinity.
            if (!Number.isFinite(sum) && !raw.every(Number.isFinite))
                throw notFinite(this.#path);
            if (unchanged && !whole)
                throw this.#misfit("are not whole numbers");
            const inRange = [least, greatest].every((end) => end * scale + offset >= 0 && end * scale + offset < COUNTS) ||
                raw.length === 0;
            if (!inRange && !this.#conversion)
                throw this.#misfit(`are negative or wider than ${CORE_BITS} bits`);
            if (!inRange)
                this.outOfRange++;
            return {
                ...trace,
                samples,
                adcBits: unchanged ? undefined : CORE_BITS,
                flag: inRange ? trace.flag : "clipped",
            };
        });
    }
    #misfit(what) {
        const remedy = this.#conversion
            ? "but the calibration was made from plain ADC counts"
            : "so they need a conversion (see chooseConversion)";
        return new InputError(`${this.#path}: the samples ${what}, ${remedy}`);
    }
}
