import { expect, test } from "vitest";
import { pulseLuts } from "../../../src/cores/pulse/cost.ts";
import { toDatapath } from "../../../src/cores/pulse/datapath.ts";
import { pulseFirmware } from "../../../src/jobs/pulse-firmware.ts";
import { calibrateChannel } from "../../../src/pulse/calibrate.ts";
import { simulatedDetector, simulateTraces } from "../../../src/pulse/simulate.ts";
import { placed, written } from "../../firmware/small-design.ts";
import { pidforge } from "../../helpers.ts";

test("the default core for 2000-sample traces keeps to its size and reaches the ADC's clock", async () => {
  const traces = [...simulateTraces(simulatedDetector(1), { seed: 1, traces: 1500 })].map(
    ({ samples }) => samples,
  );
  const { design, files } = pulseFirmware(placed([toDatapath(calibrateChannel(traces, { adcBits: 12 }))]));
  expect(design.formats).toMatchObject({ adcBits: 12, species: 2, positionBits: 11, tail: true });

  const { code, stdout, stderr } = await pidforge("synth", written(files), "--clock", "--json");
  expect(code, stderr).toBe(0);
  const { sites, luts, multipliers, blockRams, mhz, part, netlistVectors } = JSON.parse(stdout);
  expect(netlistVectors).toBeGreaterThan(5);
  expect(sites).toBeLessThanOrEqual(4000);
  expect(Math.abs(pulseLuts(design.formats) / luts - 1)).toBeLessThan(0.1);
  expect(multipliers).toBeLessThanOrEqual(8);
  expect(blockRams).toBeLessThanOrEqual(32);
  // FEBEX4's clock on an ECP5; without its placer, FEBEX3's on the slower iCE40.
  expect(mhz).toBeGreaterThanOrEqual(part.startsWith("ECP5") ? 100 : 60);
});
