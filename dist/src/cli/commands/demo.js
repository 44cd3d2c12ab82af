import { join } from "node:path";
import { demo, DEMO_RUN } from "../../jobs/demo.js";
import { buildSummary } from "../build-summary.js";
import { FORCE } from "../common-options.js";
import { PACKAGING_OPTIONS } from "../packaging-options.js";
import { OUT } from "../pulse-options.js";
import { observed, print } from "../terminal.js";
export default (parser) => parser.command("demo", "Run build on a simulated CsI(Tl) run; needs no files", (command) => command
    .options({ out: { ...OUT, default: join("out", "demo") }, force: FORCE, ...PACKAGING_OPTIONS })
    .example("$0 demo", "Then open out/demo/report.html"), async ({ out, force, name, language }) => {
    const result = await observed((observer) => demo(out, { force, name, language, observer }));
    print(`Simulated 15% protons (species 0) among photons (species 1) in CsI(Tl), with a pulser and pile-up: ${join(out, DEMO_RUN)}\n`);
    print(buildSummary(result, out));
});
