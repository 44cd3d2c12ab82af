import { expect, it } from "vitest";
import { simulatedArray } from "../../src/pulse/simulate.ts";
import { scoreAnswers } from "../pulse/runs.ts";
import { built, classified, expectEqualInGhdl, lmdOf, simulatedLmd } from "./pulse-runs.ts";

it("tells three species apart, with the VHDL equal to the emulator", async () => {
  const mix = { photon: 1, proton: 1, alpha: 1 };
  const out = await built(await simulatedLmd(2, { mix, traces: 2000 }), "--species", "3");
  const fresh = [...simulatedArray(2, { seed: 11, traces: 2000, mix, run: 1 })];
  const file = await lmdOf(fresh);
  const rows = (await classified(out, file)).map((row, i) => ({
    ...row,
    truth: ["alpha", "proton", "photon"].indexOf(fresh[i].particle!),
  }));
  const { answered, wrong } = scoreAnswers(rows);
  expect(answered * (1 - wrong)).toBeGreaterThan(0.98);
  await expectEqualInGhdl(out, file);
});

it.each(["paper", "gates", "distance"])("runs method %s on the same datapath", async (method) => {
  const file = await simulatedLmd(1, { pileup: 0.1, samples: 1000 });
  await expectEqualInGhdl(await built(file, "--method", method), file);
});
