import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { pulseReport } from "../../src/report/pulse/report.ts";
import { arrayOf, calibrationOf, firmwareFor, simulatedChannel } from "../../test/report/pulse-results.ts";
import { type Case, library } from "../harness.ts";

/** A report's cost does not depend on what a channel's numbers are, so one calibration serves for all. */
export function write(channels: string, file: string) {
  const array = arrayOf(simulatedChannel("", 1), Number(channels));
  return () =>
    writeFileSync(file, pulseReport({ calibration: calibrationOf(array), firmware: firmwareFor(array) }));
}

const BROWSE = fileURLToPath(new URL("../browse.ts", import.meta.url));

export const cases: Case[] = [
  ...[250, 2500].map((count): Case => ({
    name: `report/write-${count}-channels`,
    prepare: (dir) => ({
      ours: library(import.meta.url, "write", `${count}`, join(dir, "report.html")),
      work: { count, unit: "channels" },
    }),
  })),
  ...["open", "switch"].map((action): Case => ({
    name: `report/${action}-2500-channels`,
    threads: 2,
    prepare(dir) {
      const file = join(dir, "report.html");
      write("2500", file)();
      return {
        ours: [
          process.execPath,
          "--import",
          import.meta.resolve("tsx"),
          BROWSE,
          action,
          pathToFileURL(file).href,
        ],
      };
    },
  })),
];
