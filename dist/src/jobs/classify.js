import { resolve } from "node:path";
import { serialize } from "node:v8";
import { range, sum } from "d3-array";
import { STATUSES } from "../cores/pulse/statuses.js";
import { CsvLines } from "../formats/csv-writer.js";
import { currentEntries, inNaturalOrder } from "../formats/entries.js";
import { isLiveSource } from "../formats/live.js";
import { hasParquetColumns, writeParquet } from "../formats/parquet-writer.js";
import { RunTime } from "../formats/run-time.js";
import { packTraces } from "../formats/trace-block.js";
import { InputError } from "../support/errors.js";
import { InOrder } from "../support/in-order.js";
import { beginsWith, STDOUT, streamOutputFile } from "../support/output-file.js";
import { moving, threadCount, withThreads } from "../support/threads.js";
import { isBare, openClassifier } from "./classify-hits.js";
import { addOutcome, ANY_HEADER, hitColumns, rowMaker, } from "./classify-rows.js";
/** Less of an input is classified sooner than a thread starts. */
const BYTES_PER_THREAD = 200 << 20;
/** One reader keeps no more busy. */
const MOST_USEFUL_THREADS = 4;
/** The batches that a thread holds, so that it never waits for the reader. */
const DEPTH = 4;
const MOST_WAITING_ROWS = 1 << 17;
function inSharedMemory(bytes) {
    const shared = new Uint8Array(new SharedArrayBuffer(bytes.length));
    shared.set(bytes);
    return shared;
}
/** Makes the rows of each batch, here or in one of `helpers` further threads, and uses them in the input's order. */
function makeRows(classifier, batches, { helpers, ...forms }, use) {
    const rowsOf = rowMaker(classifier);
    const job = async (run) => {
        const work = new InOrder(helpers * DEPTH);
        const setup = run && inSharedMemory(serialize(classifier.setup));
        const spare = [];
        let first = 0;
        for await (const traces of batches) {
            const request = { ...forms, first };
            const elsewhere = async () => {
                const task = { ...request, setup: setup, block: packTraces(traces, spare.pop()) };
                const done = (await run("rowsInThread", moving(task, task.block.samples)));
                spare.push(done.spare);
                return done.rows;
            };
            work.add(traces.length, () => rowsOf(traces, request), traces.some(isBare) ? undefined : elsewhere);
            first += traces.length;
            await work.drain(MOST_WAITING_ROWS, use);
        }
        await work.drain(0, use);
    };
    return helpers > 0 ? withThreads({ entry: "#classify-worker", count: helpers, depth: DEPTH }, job) : job();
}
/** Opens the tables, which appear only if `fill` succeeds. */
function writeTables({ csv, parquet }, { setup }, inputs, fill) {
    const columns = hitColumns(setup);
    const withParquet = (writeText) => {
        writeText?.(new CsvLines().addLine(columns.map(({ name }) => name)).take());
        if (parquet === undefined)
            return fill(({ text }) => writeText(text));
        const replaces = hasParquetColumns((names) => ANY_HEADER.test(`${names.join(",")}\n`));
        return writeParquet(parquet, columns, (add) => fill((rows) => (writeText?.(rows.text), add(rows.columns))), { inputs, replaces });
    };
    if (csv === undefined)
        return withParquet();
    return streamOutputFile(csv, withParquet, { inputs, replaces: beginsWith(ANY_HEADER) });
}
function tablesOf(out) {
    if (typeof out === "string")
        return /\.parquet$/i.test(out) ? { parquet: out } : { csv: out };
    const { csv, parquet } = out;
    if (csv === undefined && parquet === undefined)
        throw new InputError("Name the table with `csv` or `parquet`");
    if (csv !== undefined && parquet !== undefined && resolve(csv) === resolve(parquet))
        throw new InputError("`csv` and `parquet` name the same file");
    return parquet === undefined ? tablesOf(csv) : out;
}
function countsOf(channels, speciesCount) {
    const count = (outcome) => sum(channels, (outcomes) => outcomes.get(outcome));
    const species = range(speciesCount).map(count);
    const statuses = STATUSES.map((status) => [status, status === "ok" ? sum(species) : count(status)]);
    return {
        traces: sum(statuses, ([, traces]) => traces),
        statuses: Object.fromEntries(statuses.filter(([, traces]) => traces > 0)),
        species,
    };
}
/** Puts every trace through the emulated boards, and writes one row for each. A name that ends in .parquet gets Parquet. */
export async function classify(directory, sources, out, { tick, threads, ...options } = {}) {
    const tables = tablesOf(out);
    const time = new RunTime(tick);
    const classifier = await openClassifier(directory, options.observer);
    const files = sources.filter((source) => !isLiveSource(source));
    const isLive = options.follow || files.length < sources.length;
    const worth = isLive ? 1 : sum(files.flatMap(currentEntries), ({ size }) => size) / BYTES_PER_THREAD;
    const helpers = Math.max(0, threadCount(threads, Math.min(worth, MOST_USEFUL_THREADS)) - 1);
    const toOutput = [tables.csv, tables.parquet].includes(STDOUT);
    let traces = 0;
    let failure;
    async function* batches() {
        try {
            for await (const batch of classifier.traces(sources, { ...options, bareHits: true })) {
                for (const trace of batch)
                    time.add(trace);
                traces += batch.length;
                yield batch;
                // What a pipe has not taken yet is held in memory.
                if (toOutput && process.stdout.writableNeedDrain)
                    await new Promise((done) => process.stdout.write("", done));
            }
        }
        catch (error) {
            // What a live source has sent cannot be read again, so its rows are kept.
            if (!(error instanceof InputError && isLive && traces > 0))
                throw error;
            failure = error;
        }
    }
    const outcomes = new Map();
    const forms = { asText: tables.csv !== undefined, asColumns: tables.parquet !== undefined };
    await writeTables(tables, classifier, files, (write) => makeRows(classifier, batches(), { ...forms, helpers }, (rows) => {
        write(rows);
        for (const [channel, own] of rows.outcomes)
            for (const [outcome, count] of own)
                addOutcome(outcomes, channel, outcome, count);
    }));
    if (failure)
        throw new InputError(`${failure.message}. The ${traces} rows before that are in ${tables.csv ?? tables.parquet}`);
    const seconds = time.seconds();
    if (tick !== undefined && traces > 0 && seconds.size === 0)
        options.observer?.note?.("`tick` gives no rates, since the input has no time stamps in the order of time");
    const channels = [...outcomes.keys()].sort(inNaturalOrder).map((channel) => {
        const names = classifier.namesOf(channel);
        return {
            channel,
            names,
            ...countsOf([outcomes.get(channel)], names.length),
            seconds: seconds.get(channel),
        };
    });
    return { ...countsOf([...outcomes.values()], classifier.setup.pulse.formats.species), channels };
}
