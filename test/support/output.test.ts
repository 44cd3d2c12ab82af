import { execFileSync } from "node:child_process";
import fs from "node:fs";
import { join } from "node:path";
import { afterEach, describe, expect, test, vi } from "vitest";
import { InputError } from "../../src/support/errors.ts";
import { checkOutputFolder, writeOutputFolder } from "../../src/support/output.ts";
import { scratch } from "../helpers.ts";
import { asMap, NEW, OLD, visibleFiles } from "./folder.ts";

const MINE = { "run.lmd": "my data" };
const CHANGES = [
  "writeFileSync",
  "renameSync",
  "linkSync",
  "symlinkSync",
  "mkdirSync",
  "unlinkSync",
  "rmSync",
] as const;

afterEach(() => void vi.restoreAllMocks());

async function usedFolder() {
  const dir = scratch();
  fs.writeFileSync(join(dir, "run.lmd"), MINE["run.lmd"]);
  await writeOutputFolder(dir, asMap(OLD));
  return dir;
}

/** Calls `hook` before each change to the file system. */
function beforeEachChange(hook: (name: string) => void) {
  for (const name of CHANGES) {
    const original = fs[name] as (...args: unknown[]) => unknown;
    vi.spyOn(fs, name).mockImplementation(((...args: unknown[]) => (hook(name), original(...args))) as never);
  }
}

const osError = (code: string, errno: number) =>
  Object.assign(new Error(code), { code, errno, syscall: "write" });

function expectClean(dir: string, files: Record<string, string>) {
  expect(visibleFiles(dir)).toEqual({ ...MINE, ...files });
  expect(fs.readdirSync(dir).filter((name) => name.startsWith("."))).toEqual([".pidforge-files.json"]);
  for (const name of Object.keys(files)) expect(fs.lstatSync(join(dir, name)).isFile()).toBe(true);
}

describe("an output folder", () => {
  test("takes the new files, loses the earlier run's, and keeps the user's", async () => {
    const dir = await usedFolder();
    fs.writeFileSync(join(dir, "board.gos"), "edited by hand");
    const { ino } = fs.statSync(dir);
    await writeOutputFolder(dir, asMap(NEW));
    expectClean(dir, NEW);
    expect(fs.existsSync(join(dir, "gone"))).toBe(false);
    expect(fs.statSync(dir).ino).toBe(ino);
  });

  test("reads as all old or all new at every step, and the next run finishes from any of them", async () => {
    const dir = await usedFolder();
    const copies = scratch();
    let steps = 0;
    beforeEachChange(() => execFileSync("cp", ["-a", dir, join(copies, `${steps++}`)]));
    await writeOutputFolder(dir, asMap(NEW));
    vi.restoreAllMocks();

    const sides = new Set<string>();
    for (const copy of fs.readdirSync(copies).map((name) => join(copies, name))) {
      const seen = visibleFiles(copy);
      expect([OLD, NEW].map((files) => ({ ...MINE, ...files }))).toContainEqual(seen);
      sides.add(seen["board.gos"]);
      // The copied lock names this process, which lives; a killed one's would be taken over.
      fs.rmSync(join(copy, ".pidforge-lock"), { force: true });
      await writeOutputFolder(copy, asMap({ "board.gos": "third" }));
      expectClean(copy, { "board.gos": "third" });
    }
    expect(sides.size).toBe(2);
  });

  test("stays whole if any one step finds the disk full", async () => {
    for (let failing = 0, failed = true; failed; failing++) {
      const dir = await usedFolder();
      let step = 0;
      beforeEachChange((name) => {
        if (!/rm|unlink/.test(name) && step++ === failing) throw osError("ENOSPC", -28);
      });
      const error = await writeOutputFolder(dir, asMap(NEW)).catch((thrown: Error) => thrown);
      vi.restoreAllMocks();
      failed = step > failing;
      if (failed)
        expect(error).toEqual(
          new InputError(`${dir}: no space left on device`, { cause: (error as Error).cause }),
        );
      expect([OLD, NEW].map((files) => ({ ...MINE, ...files }))).toContainEqual(visibleFiles(dir));
    }
  });

  test("works on a file system without links", async () => {
    const dir = await usedFolder();
    vi.spyOn(fs, "symlinkSync").mockImplementation(() => {
      throw osError("EPERM", -1);
    });
    await writeOutputFolder(dir, asMap(NEW));
    expectClean(dir, NEW);
  });

  test.each([
    [
      "a file of the user's",
      (dir: string) => fs.writeFileSync(join(dir, "report.html"), "mine"),
      "report.html",
    ],
    [
      "a link of the user's",
      (dir: string) => fs.symlinkSync("run.lmd", join(dir, "report.html")),
      "report.html",
    ],
    ["a linked subfolder", (dir: string) => fs.symlinkSync(scratch(), join(dir, "doc")), "doc/a.md"],
    ["a folder", (dir: string) => fs.mkdirSync(join(dir, "report.html")), "report.html"],
  ])("refuses to replace %s", async (_, place, name) => {
    const dir = await usedFolder();
    place(dir);
    const before = visibleFiles(dir);
    expect(() => checkOutputFolder(dir, [name])).toThrow(/is in the way/);
    await expect(writeOutputFolder(dir, asMap({ ...NEW, [name]: "x" }))).rejects.toThrow(/is in the way/);
    expect(visibleFiles(dir)).toEqual(before);
  });

  test("keeps earlier output that is this job's input, and still owns it", async () => {
    const dir = await usedFolder();
    await writeOutputFolder(dir, asMap({ a: "1" }), {
      inputs: [join(dir, "hdl/../board.gos")],
      keep: (name) => name.startsWith("hdl"),
    });
    expectClean(dir, { a: "1", "board.gos": OLD["board.gos"], "hdl/core.vhd": OLD["hdl/core.vhd"] });
    await writeOutputFolder(dir, asMap(NEW));
    expectClean(dir, NEW);
  });

  test("may be a link, or not exist yet, but not be a file", async () => {
    const dir = await usedFolder();
    const link = join(scratch(), "link");
    fs.symlinkSync(dir, link);
    await writeOutputFolder(link, asMap(NEW));
    expectClean(dir, NEW);
    await writeOutputFolder(join(dir, "a/b"), asMap(OLD));
    expect(visibleFiles(join(dir, "a/b"))).toEqual(OLD);
    expect(() => checkOutputFolder(join(dir, "run.lmd"))).toThrow(/a file, not a folder/);
    expect(() => checkOutputFolder(join(dir, "run.lmd/x"))).toThrow(InputError);
  });

  test("does not follow a list of files that points outside it", async () => {
    const dir = await usedFolder();
    const list = { format: "pidforge-files", version: 1, files: ["../other"] };
    fs.writeFileSync(join(dir, ".pidforge-files.json"), JSON.stringify(list));
    await expect(writeOutputFolder(dir, asMap(NEW))).rejects.toThrow(/is damaged/);
  });
});
