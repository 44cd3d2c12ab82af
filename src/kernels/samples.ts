// The readers' loops over raw samples. Each works on a copy of the trace.
import { KernelModule } from "./module.ts";

interface Exports {
  readonly SUMMARY: WebAssembly.Global;
  extremes(samples: number, length: number, mask: number): number;
  summarise(values: number, count: number): void;
  toCounts(values: number, count: number, scale: number, offset: number, top: number, samples: number): void;
}

const PADDING = 4;

let shared: KernelModule<Exports> | undefined;
let [doubles, counts, summary] = [new Float64Array(), new Uint16Array(), new Float64Array()];

function kernelsFor(length: number): Exports {
  const module = (shared ??= new KernelModule<Exports>("samples"));
  if (counts.length < length + PADDING) {
    const room = 2 * (length + PADDING);
    const address = module.reserve(10 * room);
    doubles = module.view(Float64Array, address, room);
    counts = module.view(Uint16Array, address + 8 * room, room);
    summary = module.view(Float64Array, module.call.SUMMARY.value as number, 4);
  }
  return module.call;
}

function extremes(samples: Uint16Array, mask: number): number {
  const call = kernelsFor(samples.length);
  counts.set(samples);
  return call.extremes(counts.byteOffset, samples.length, mask);
}

export const highestSample = (samples: Uint16Array): number => extremes(samples, 0xffff) >>> 16;

/** Clears the other bits of every sample. */
export function maskSamples(samples: Uint16Array, mask: number): void {
  extremes(samples, mask);
  samples.set(counts.subarray(0, samples.length));
}

export interface SampleSummary {
  readonly least: number;
  readonly greatest: number;
  /** Not finite if a sample is not. */
  readonly sum: number;
  readonly count: number;
  readonly whole: boolean;
}

export function summarise(samples: ArrayLike<number>): SampleSummary {
  const count = samples.length;
  if (count === 0) return { least: Infinity, greatest: -Infinity, sum: 0, count, whole: true };
  const call = kernelsFor(count);
  doubles.set(samples);
  doubles.fill(doubles[count - 1], count, count + PADDING);
  call.summarise(doubles.byteOffset, count);
  return { least: summary[0], greatest: summary[1], sum: summary[2], count, whole: summary[3] === 1 };
}

/** Fills `target` with floor(sample * scale + offset), kept within 0 to `top`, and summarises the samples. */
export function toCounts(
  samples: ArrayLike<number>,
  scale: number,
  offset: number,
  top: number,
  target: Uint16Array,
): SampleSummary {
  const found = summarise(samples);
  kernelsFor(samples.length).toCounts(
    doubles.byteOffset,
    samples.length,
    scale,
    offset,
    top,
    counts.byteOffset,
  );
  target.set(counts.subarray(0, samples.length));
  return found;
}
