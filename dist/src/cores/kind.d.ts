import type { CSource } from "../firmware/c-model.ts";
import type { BoardLoad, LoadPlan } from "../firmware/configuration.ts";
import type { Core, Port } from "../firmware/core.ts";
import type { RegisterWrite } from "../firmware/register-map.ts";
import type { Stimulus } from "../firmware/stimulus.ts";
import type { ReaderSettings } from "../formats/trace.ts";
import type { Observer } from "../support/progress.ts";
import type { Claim, Tally } from "./claims.ts";
import type { Proof } from "./proof.ts";
export interface CoreKind<Design, Input extends Vector = Vector> {
    /** The `kind` in design.json. */
    readonly name: string;
    store(design: Design): object;
    /** The inverse of `store`. It derives every bound again, and throws for a design that does not keep them. */
    parse(stored: unknown): Design;
    implement(design: Design): Implementation<Input>;
}
/** One input of a core, such as a trace or an event. */
export interface Vector {
    /** Its board's position in the configuration. */
    readonly board: number;
    /** The detector channel that its error is booked to. */
    readonly channel?: string;
    /** Registers that differ for this input alone, to make a comparison tie. */
    readonly changes?: readonly RegisterWrite[];
}
/** The values of a core's output ports, in their order. */
export type Ports = readonly number[];
/** One board's core, loaded. */
export interface Model<Input> {
    run(inputs: readonly Input[]): Ports[];
}
export interface SimulationRequest {
    /** A mapped netlist runs about a thousand clocks a second, GHDL ten times that, Verilator millions. */
    readonly simulator: "ghdl" | "verilator" | "netlist";
    /** At most so many inputs. Left out, as many as the simulator runs in some seconds. */
    readonly vectors?: number;
}
export interface Hardware {
    readonly core: Core;
    /** What the `.gos` files must say. */
    readonly configuration: LoadPlan;
    /** The core's own VHDL by file name, in the order of analysis. Undefined for a revision whose templates are gone. */
    sources(): ReadonlyMap<string, string> | undefined;
    /** About what `synth` will count on an ECP5, with no synthesis. */
    estimatedLuts(): number;
    /** Files that hold the loaded coefficients, by their path in the folder. They are new even for a built core. */
    contents?(): ReadonlyMap<string, string>;
    /** Claims that prove the HDL right for every input, if the core has any. */
    proof?(): Proof | undefined;
    /** Stand-ins for files of `hdl/`, with which a core too large for the iCE40 can be timed on it, and what they change. */
    readonly proxy?: () => {
        readonly sources: ReadonlyMap<string, string>;
        readonly change: string;
    };
}
/** The plain model once more, in C, for users' own programs. */
export interface CModel<Input> extends CSource {
    argumentsOf(input: Input): {
        readonly channel?: number;
        readonly array: Float64Array | Uint16Array;
    };
}
export interface Emulation<Input> {
    /** The plain model, loaded from register writes and nothing else. */
    model(writes: readonly RegisterWrite[]): Model<Input>;
    /** The same results through the kernels. */
    fast(writes: readonly RegisterWrite[]): Model<Input>;
    /** What the models' results are, where the core's outputs carry them in another form. */
    readonly resultPorts?: readonly Port[];
    /** How many inputs the plain model runs in about a second. */
    readonly plainInputs: number;
    readonly cModel: CModel<Input>;
}
export interface Reference<Input> {
    /** The proven limit of the error in the first of the `checks`. */
    readonly bound: number;
    /** Holds each input's results against floating point, which must be computed from the input alone. */
    claims(inputs: readonly Input[], results: readonly Ports[]): Claim[][];
    /** The checks that claims belong to, each with what to say when all of its claims hold. */
    readonly checks: Readonly<Record<string, (tally: Tally) => string>>;
    /** Those of the checks that only some inputs have claims for, and that are left out without any. */
    readonly occasionalChecks?: readonly string[];
    /** What the bound does not cover. `measured` is the tally of the claims that belong to no check. */
    limits(measured: Tally): string[];
}
export interface Inputs<Input> {
    /** Corner cases, made without any data, in batches. */
    corners(observer?: Observer): Iterable<readonly Input[]>;
    /** The user's traces or rows. An input is valid until the next batch, unless it is passed to `keep`. */
    recorded(files: readonly string[], reader?: ReaderSettings, observer?: Observer): AsyncIterable<readonly Input[]>;
    keep(input: Input): Input;
    /** Names an input in a message. */
    describe(input: Input): string;
}
export interface Simulation<Input> {
    /** How many inputs to simulate. */
    budget(request: SimulationRequest): number;
    /** What an input costs a simulator. GHDL gets through about 15,000 a second. */
    readonly effort: number;
    /** At most so many inputs of the core's own. Another seed gives other random ones. */
    simulated(request: SimulationRequest, seed: number): readonly Input[];
    /** Offers inputs back to back. */
    send(stimulus: Stimulus, inputs: readonly Input[]): void;
    /** For a core that gives no result for each input: a whole script, in place of one from `send` and the members below. */
    script?(stimulus: Stimulus, boards: readonly BoardLoad[], inputs: readonly Input[]): void;
    /** The chance of a gap in each clock at which the core sometimes idles and sometimes queues. */
    readonly gaps: number;
    /** Those of a board's writes that these inputs need. */
    writesFor?(writes: readonly RegisterWrite[], inputs: readonly Input[]): readonly RegisterWrite[];
    /** What the read-only registers hold after these results. */
    counters?(results: readonly Ports[]): RegisterWrite[];
    /** What each stage of the plain model made of an input, to hold against a waveform. */
    stages?(input: Input, writes: readonly RegisterWrite[]): string[];
}
/** A design, with all that follows from it. */
export interface Implementation<Input extends Vector = Vector> extends Hardware, Emulation<Input>, Reference<Input>, Inputs<Input>, Simulation<Input> {
    /** Cores inside this one that have a float reference of their own. */
    readonly parts?: {
        readonly check: string;
        /** One for each board. */
        readonly implementations: readonly Implementation[];
        writesOf(writes: readonly RegisterWrite[]): RegisterWrite[];
    };
}
