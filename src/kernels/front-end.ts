// Accelerates the emulator's stages from intake to window. Its steps are in assembly/pulse/front-end.ts.
import { MOST_SAMPLES, MOST_SEGMENTS } from "./constants.ts";
import { KernelModule } from "./module.ts";

export interface FrontEndKernels {
  /** Where the settings lie. */
  readonly BLOCK: WebAssembly.Global;
}

interface Kernels extends FrontEndKernels, Record<"RAW" | "FILTERED" | "SUMS" | "FOUND", WebAssembly.Global> {
  measureCopy(length: number): number;
}

/** The memory from a module's settings on, until its next allocation. */
export const settingsIn = ({ bytes, call }: KernelModule<FrontEndKernels>): Int32Array =>
  new Int32Array(bytes.buffer, call.BLOCK.value as number);

/** What the kernel finds in a trace. Each `measure` overwrites the last. */
class FrontEndKernel {
  /** Valid unless the trace is short, long or clipped. */
  readonly filtered: Int32Array;
  /** Each segment's; valid if the trace is ok or distorted. */
  readonly sums: Float64Array;
  readonly #module = new KernelModule<Kernels>("pulse");
  readonly #settings: Int32Array;
  readonly #raw: Uint16Array;
  readonly #found: Float64Array;
  #block: Int32Array | undefined;

  constructor() {
    const module = this.#module;
    const { RAW, FILTERED, SUMS, FOUND } = module.call;
    this.#settings = settingsIn(module);
    this.#raw = module.view(Uint16Array, RAW.value as number, MOST_SAMPLES);
    this.#found = module.view(Float64Array, FOUND.value as number, 7);
    this.filtered = module.view(Int32Array, FILTERED.value as number, MOST_SAMPLES);
    this.sums = module.view(Float64Array, SUMS.value as number, MOST_SEGMENTS);
  }

  /** Gives the core's status code. A block must not change once it has been used. */
  measure(samples: Uint16Array, block: Int32Array): number {
    if (block !== this.#block) this.#settings.set((this.#block = block));
    if (samples.length <= MOST_SAMPLES) this.#raw.set(samples);
    return this.#module.call.measureCopy(samples.length);
  }

  get peak(): number {
    return this.#found[0];
  }

  /** The last sample before the peak that is below the fraction, or -1. */
  get crossing(): number {
    return this.#found[1];
  }

  /** 0 for a short, long or clipped trace; otherwise valid, and perhaps negative. */
  get energy(): number {
    return this.#found[2];
  }

  /** These four are 0 unless the trace is ok or distorted. */
  get longGate(): number {
    return this.#found[3];
  }

  get shortGate(): number {
    return this.#found[4];
  }

  get normaliser(): number {
    return this.#found[5];
  }

  get charge(): number {
    return this.#found[6];
  }
}

let shared: FrontEndKernel | undefined;

/** A thread has one, as it holds megabytes of buffers. */
export const frontEndKernel = (): FrontEndKernel => (shared ??= new FrontEndKernel());
