// The bundled program against the source that the other tests run.
import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { pidforge, scratch } from "../helpers.ts";
import { simulatedLmd } from "../jobs/pulse-runs.ts";

function program(...args) {
  const { status, stdout, stderr } = spawnSync(process.execPath, ["bin/pidforge.js", ...args], {
    encoding: "utf8",
  });
  return { code: status, stdout, stderr };
}

it.each(["biuld", "build", "build x --metod lda", "build x --method none", "bdt predict"])(
  "answers `%s` alike",
  async (line) => {
    expect(program(...line.split(" "))).toEqual(await pidforge(...line.split(" ")));
  },
);

it.each(["", "build", "bdt train", "showers train"])("lays out the help of `%s` alike", (line) => {
  const args = [...line.split(" ").filter(Boolean), "--help"];
  const unbundled = execFileSync(process.execPath, ["dist/src/cli/main.js", ...args], { encoding: "utf8" });
  expect(program(...args).stdout).toBe(unbundled);
});

it("builds the same bytes, and reads and refuses settings alike", async () => {
  const [file, config] = [await simulatedLmd(2), join(scratch(), "settings.yaml")];
  writeFileSync(config, "method: gates\nchannels:\n  0.0.0.1: { filter: 8 }\n");
  const [own, bundled] = [scratch(), scratch()];
  expect((await pidforge("build", file, "--config", config, "--out", own)).code).toBe(0);
  expect(program("build", file, "--config", config, "--out", bundled, "--threads", "2").code).toBe(0);
  for (const name of ["calibration.json", "calibration.schema.json", "board.gos", "report.html"])
    expect(readFileSync(join(bundled, name), "utf8")).toBe(readFileSync(join(own, name), "utf8"));
  for (const text of ["filter: wide", "filter: [1"]) {
    writeFileSync(config, text);
    expect(program("build", file, "--config", config)).toEqual(
      await pidforge("build", file, "--config", config),
    );
  }
});
