import { expect, onTestFinished, test, vi } from "vitest";
import { observed } from "../../src/cli/terminal.ts";
import { lines, pulses, saved, u16 } from "../formats/files.ts";
import { pidforge } from "../helpers.ts";

test.each([
  [["--jsn"], 'Unknown option --jsn. Did you mean "--json"?'],
  [["--record"], 'Unknown option --record. Did you mean "--record-length"?'],
  [["--frobnicate"], "Unknown option --frobnicate."],
  [["--record-length", "2", "--recordLength=1"], "--record-length is given more than once"],
  [["--record-length", "ten"], '--record-length needs a number, not "ten"'],
  [["--record-length", "--json"], "--record-length needs a value"],
  [["--record-length", "-4"], "--record-length must be a whole number from 1 to 1048576, not -4"],
  [["--json=maybe"], "--json takes no value"],
])("%j is refused", async (args, message) => {
  expect(await pidforge("inspect", "file", ...args)).toEqual({
    code: 2,
    stdout: "",
    stderr: `pidforge: ${message}\n`,
  });
});

test.each([
  ["empty", "", /is empty/],
  ["foreign", "%PDF-1.7\n", /a document/],
  ["prose", "Dear colleague,\nthe run went well.\n", /no rows of numbers/],
  ["garbled", Buffer.from(Array.from({ length: 5000 }, (_, i) => (i * i * 7919) >> 3)), /not a known format/],
])("inspect exits 2 for a file that is %s", async (_, content, cause) => {
  expect(await pidforge("inspect", saved(content))).toEqual({
    code: 2,
    stdout: "",
    stderr: expect.stringMatching(cause),
  });
});

test("inspect exits 0 for a valid file, with or without traces", async () => {
  const sampleSum = pulses(3)
    .flat()
    .reduce((a, b) => a + b);
  const { code, stdout } = await pidforge("inspect", saved(lines(pulses(3))), "--json");
  expect([code, JSON.parse(stdout)]).toMatchObject([
    0,
    { format: "table", events: 3, traces: 3, sampleSum, channels: ["0"] },
  ]);
  expect(await pidforge("inspect", saved(u16(0xcaed)))).toMatchObject({
    code: 0,
    stderr: expect.stringMatching(/no traces/),
  });
});

test("the shell can complete options", async () => {
  const log = vi.spyOn(console, "log").mockImplementation(() => {});
  onTestFinished(() => log.mockRestore());
  await pidforge("--get-yargs-completions", "pidforge", "inspect", "--");
  expect(log.mock.calls.join("\n")).toContain("--record-length");
});

test.each([true, false])(
  "a progress bar is drawn only on a terminal (%s), and a note only once",
  async (isTTY) => {
    let written = "";
    let now = 0;
    const before = process.stderr.isTTY;
    process.stderr.isTTY = isTTY;
    vi.spyOn(process.stderr, "write").mockImplementation((text) => Boolean((written += String(text))));
    vi.spyOn(performance, "now").mockImplementation(() => (now += 1000));
    onTestFinished(() => {
      process.stderr.isTTY = before;
      vi.restoreAllMocks();
    });
    await observed(async (observer) => {
      observer.progress?.("reading", 1, 4);
      for (const note of ["same", "same"]) observer.note?.(note);
    });
    expect(/reading \[.*\] 25%/.test(written)).toBe(isTTY);
    expect(written.match(/note: same/g)).toHaveLength(1);
  },
);
