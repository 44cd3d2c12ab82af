import { execFile, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { scratch } from "../helpers.ts";
import { NEW, OLD, visibleFiles } from "./folder.ts";

const WRITER = ["--import", "tsx", join(import.meta.dirname, "output-writer.ts")];

test("a writer that is killed leaves the old output or the new, and the next one carries on", async () => {
  const dir = scratch();
  for (let kill = 0; kill < 30; kill++) {
    const writer = spawn(process.execPath, [...WRITER, "alternate", dir], {
      stdio: ["ignore", "pipe", "inherit"],
    });
    const exit = once(writer, "exit");
    await Promise.race([once(writer.stdout, "data"), exit]);
    await sleep(kill);
    writer.kill("SIGKILL");
    expect(await exit).toEqual([null, "SIGKILL"]);
    expect([OLD, NEW]).toContainEqual(visibleFiles(dir));
  }
});

test("writers of one folder take turns", async () => {
  const dir = scratch();
  await Promise.all(
    ["a", "b", "c"].map((name) => promisify(execFile)(process.execPath, [...WRITER, "shard", dir, name])),
  );
  expect(Object.keys(visibleFiles(dir))).toHaveLength(60);
  expect(JSON.parse(readFileSync(join(dir, ".pidforge-files.json"), "utf8")).files).toHaveLength(60);
});

test("a full disk leaves the old output, and says so", () => {
  const dir = scratch();
  const script = 'mount -t tmpfs -o size=128k tmpfs "$0" && exec "$@"';
  const command = ["-rm", "sh", "-c", script, dir, process.execPath, ...WRITER, "fill", dir];
  const { errors, files, locked } = JSON.parse(execFileSync("unshare", command, { encoding: "utf8" }));
  for (const i of [0, 1, 3]) expect(errors[i]).toMatch(/^InputError: .*no space left on device$/);
  expect(files).toEqual({ ...OLD, "rows.csv": "old\n" });
  expect(locked).toBe(false);
});
