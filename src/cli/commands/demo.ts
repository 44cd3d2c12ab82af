import { join } from "node:path";
import type { Argv } from "yargs";
import { demo, DEMO_RUN } from "../../jobs/demo.ts";
import { buildSummary } from "../build-summary.ts";
import { FORCE } from "../common-options.ts";
import { PACKAGING_OPTIONS } from "../packaging-options.ts";
import { OUT } from "../pulse-options.ts";
import { observed, print } from "../terminal.ts";

export default (parser: Argv) =>
  parser.command(
    "demo",
    "Run build on a simulated CsI(Tl) run; needs no files",
    (command) =>
      command
        .options({ out: { ...OUT, default: join("out", "demo") }, force: FORCE, ...PACKAGING_OPTIONS })
        .example("$0 demo", "Then open out/demo/report.html"),
    async ({ out, force, name, language }) => {
      const result = await observed((observer) => demo(out, { force, name, language, observer }));
      print(
        `Simulated 15% protons (species 0) among photons (species 1) in CsI(Tl), with a pulser and pile-up: ${join(out, DEMO_RUN)}\n`,
      );
      print(buildSummary(result, out));
    },
  );
