import { join } from "node:path";
import { OUT } from "../pulse-options.js";
import { observed, print } from "../terminal.js";
export const demoCommand = (parser) => parser.command("demo", "Run build on a simulated CsI(Tl) run; needs no files", (command) => command
    .option("out", { ...OUT, default: join("out", "demo") })
    .example("$0 demo", "Then open out/demo/report.html"), async ({ out }) => {
    const { demo, DEMO_RUN } = await import("../../jobs/demo.js");
    const { buildSummary } = await import("../build-summary.js");
    const result = await observed((observer) => demo(out, { observer }));
    print(`Simulated protons (species 0) and photons (species 1) in CsI(Tl): ${join(out, DEMO_RUN)}\n`);
    print(buildSummary(result, out));
});
