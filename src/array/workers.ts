// Runs a task on every channel of the input, on all cores. Results do not depend on the number of threads.
import { availableParallelism, freemem } from "node:os";
import { pathToFileURL } from "node:url";
import { Tinypool } from "tinypool";
import { entries, inNaturalOrder } from "../formats/files.ts";
import { Locator } from "../formats/locator.ts";
import type { ReadOptions } from "../formats/trace.ts";
import { readTraces } from "../formats/traces.ts";
import { InputError } from "../support/errors.ts";
import { packagedFile } from "../support/package.ts";
import type { ChannelSample } from "./sample.ts";
import { sampleChannels } from "./sampling.ts";
import type * as Tasks from "./tasks.ts";

type TaskName = keyof typeof Tasks;
type TaskInput<Name extends TaskName> = Parameters<(typeof Tasks)[Name]>[0];
type TaskResult<Name extends TaskName> = ReturnType<(typeof Tasks)[Name]>;

const DEFAULT_MAX_TRACES = 5000;
/** Bytes for the kept traces; channels beyond them cost another pass over the input. */
const SAMPLE_MEMORY = 1 << 30;
const MOST_THREADS = 64;
/** Below this, starting threads takes longer than the work. */
const LEAST_PARALLEL_BYTES = 24 << 20;

export interface ChannelJob extends ReadOptions {
  /** Default: every core. */
  readonly threads?: number;
  /** Traces kept per channel. */
  readonly maxTraces?: number;
}

interface Runner {
  run(name: TaskName, input: unknown): Promise<unknown>;
  close?(): Promise<void>;
}

async function inProcess(): Promise<Runner> {
  const tasks = await import("./tasks.ts");
  return { run: async (name, input) => tasks[name](input as never) };
}

function inPool(threads: number): Runner {
  const filename = pathToFileURL(packagedFile("#worker")).href;
  // The caller's own flags, such as --eval or a test runner's loaders, are not for the workers.
  const pool = new Tinypool({ filename, minThreads: threads, maxThreads: threads, execArgv: [] });
  return {
    // An error keeps its stack on the way from a thread, but not its class.
    run: (name, input) =>
      pool.run(input, { name }).catch((error: Error) => {
        throw error.stack?.startsWith(InputError.name) ? new InputError(error.message) : error;
      }),
    close: () => pool.destroy(),
  };
}

async function chooseRunner(bytes: number, threads: number | undefined): Promise<Runner> {
  if (threads !== undefined && !(Number.isInteger(threads) && threads >= 1 && threads <= MOST_THREADS)) {
    throw new InputError(`--threads must be a whole number from 1 to ${MOST_THREADS}, not ${threads}`);
  }

  const count =
    threads ?? Math.min(availableParallelism(), Math.ceil(bytes / LEAST_PARALLEL_BYTES), MOST_THREADS);
  return count > 1 ? inPool(count) : inProcess();
}

/** Traces are read again one by one only from the system's cache: from a disk or a network that would take hours. */
const staysCached = (bytes: number) =>
  bytes <= Math.min(freemem(), process.constrainedMemory() || Infinity) / 2;

/** The results, in the natural order of the channels' names. `accept` sees each while the workers go on. */
export async function forEachChannel<Name extends TaskName>(
  files: readonly string[],
  { threads, maxTraces = DEFAULT_MAX_TRACES, ...options }: ChannelJob,
  task: Name,
  inputFor: (sample: ChannelSample) => TaskInput<Name>,
  accept = (result: TaskResult<Name>) => result,
): Promise<TaskResult<Name>[]> {
  const bytes = files.flatMap(entries).reduce((sum, { size }) => sum + size, 0);
  const runner = await chooseRunner(bytes, threads);
  const locator = staysCached(bytes) ? new Locator() : undefined;
  const seen = new Set<string>();
  const read = (inMemory: (channel: string) => boolean, pass: number) =>
    readTraces(files, {
      ...options,
      locator,
      stage: pass > 1 ? `reading, pass ${pass}` : "reading",
      wanted: (channel) => (options.wanted?.(channel) ?? true) && seen.add(channel) && inMemory(channel),
    });
  const results: TaskResult<Name>[] = [];
  try {
    for await (const samples of sampleChannels(read, { maxTraces, memoryBytes: SAMPLE_MEMORY, locator })) {
      const finish = (result: unknown) => {
        results.push(accept(result as TaskResult<Name>));
        options.observer?.progress?.("channels", results.length, seen.size);
      };
      // Without a pool a task runs at once, so each waits a turn to let the last one's progress show.
      const running: Promise<void>[] = [];
      for (const sample of samples) {
        running.push(runner.run(task, inputFor(sample)).then(finish));
        if (!runner.close) await running.pop();
      }
      await Promise.all(running);
    }
  } finally {
    await runner.close?.();
  }
  return results.sort((a, b) => inNaturalOrder(a.name, b.name));
}
