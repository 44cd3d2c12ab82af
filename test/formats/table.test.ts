import { describe, expect, test } from "vitest";
import { openTable } from "../../src/formats/table/table.ts";
import { lines, pulses, read, saved } from "./files.ts";
import { WAYS } from "./ways.ts";

async function columnsOf(content: string | Buffer, names: string[]) {
  const table = await openTable(saved(content));
  const columns: number[][] = names.map(() => []);
  for await (const batch of table.read({ numbers: names.map((name) => table.require(name)) }))
    batch.numbers.forEach((values, k) => values.forEach((value) => columns[k].push(value)));
  return columns;
}

describe.each(Object.entries(WAYS))("saved with %s", (_, save) => {
  test("a table of features gives the same columns", async () => {
    const data = Array.from({ length: 9 }, (_, k) => [
      Math.sin(k + 1) * 100,
      k % 3,
      1.5e-7 * k,
      k % 2 ? "g" : "h",
    ]);
    const expected = [2, 0, 1].map((column) => data.map((row) => row[column]));
    expect(
      await columnsOf(save([["energy", "hits", "width", "class"], ...data]), ["width", "energy", "hits"]),
    ).toEqual(expected);
  });

  test.each(["", "s"])("a table of traces under %s120… gives the same traces", async (stem) => {
    const traces = pulses(9);
    const header = ["psd2", ...traces[0].map((_, i) => `${stem}${120 + i}`), "class"];
    const result = await read(
      saved(save([header, ...traces.map((samples, k) => [k + 0.25, ...samples, k % 2])])),
      { labels: "class" },
    );
    expect(result.samples).toEqual(traces);
    expect(result.traces.map((trace) => trace.label).join("")).toBe("010101010");
  });
});

describe("cells", () => {
  test("missing values, infinities and numbers that the kernel leaves", async () => {
    const cells = [
      "",
      "NaN",
      "nan",
      "NA",
      "#N/A",
      "inf",
      "-Infinity",
      "True",
      "\u22125",
      "1e-320",
      "0.1000000000000000055511151231257827",
    ];
    const [values] = await columnsOf(lines([["x", "y"], ...cells.map((cell) => [cell, 1])]), ["x"]);
    expect(values).toEqual([NaN, NaN, NaN, NaN, NaN, Infinity, -Infinity, 1, -5, 1e-320, 0.1]);
  });

  test("text keeps its delimiters, quotes and line ends, and lines are still counted", async () => {
    const table = await openTable(saved('x,note\n1,"a, ""b""\nc"\n2,é\n', "t.csv"));
    const seen = [];
    for await (const { texts, place } of table.read({ numbers: [], texts: [1] }))
      seen.push(...texts[0], place(1, 0));
    expect(seen).toEqual(['a, "b"\nc', "é", `${table.file}, line 4, column "x"`]);
  });

  test("rows and line numbers hold across many blocks", async () => {
    const rows = Array.from({ length: 150_000 }, (_, k) => [k, k % 1000 === 0 ? '"x\ny"' : "z", k / 8]);
    const text = lines([["a", "b", "c"], ...rows], ",", "\r\n");
    const [a, c] = await columnsOf(text, ["a", "c"]);
    expect([a.length, a.every((value, k) => value === k && c[k] === k / 8)]).toEqual([rows.length, true]);
    await expect(columnsOf(`${text}1,z,oops\r\n`, ["c"])).rejects.toThrow(
      'line 150152, column "c": "oops" is not a number',
    );
  });

  test("decimal commas that first appear far down", async () => {
    const [x] = await columnsOf(`x;y\n${"1;2\n".repeat(1000)}2,5;3\n`, ["x"]);
    expect(x.at(-1)).toBe(2.5);
  });
});

describe("headers", () => {
  test.each([
    ["none", "1.5,2,g\n2.5,3,h\n", ["f0:number", "f1:number", "f2:text"]],
    ["none, and one row", "7,2,9\n", ["f0:number", "f1:number", "f2:number"]],
    ["none, under a title", "my run\n1.5,2\n2.5,3\n", ["f0:number", "f1:number"]],
    ["none, and a gap in the first row", "1.5,,4\n2.5,3,5\n", ["f0:number", "f1:number", "f2:number"]],
    ["none, but an index", "0,7\n1,5\n2,9\n3,1\n4,4\n", ["f0:index", "f1:number"]],
    ["pandas' numbers", ",0,1,2\n0,5.5,3,1\n1,2,8,1\n", [":index", "0:number", "1:number", "2:number"]],
    ["a first row with no values", "x,y\nNaN,NaN\n1,2\n3,4\n", ["x:number", "y:number"]],
    ["negatives in brackets", "x,y\n(1.5),2\n(2.5),3\n3,4\n", ["x:number", "y:number"]],
    ["one column", "x\n1.5\n2\n", ["x:number"]],
    ["names that look like missing values", "na,null\n1,2\n", ["na:number", "null:number"]],
    ["a last column with no values", "x,y,z\n1,2,\n3,4,\n", ["x:number", "y:number", "z:number"]],
    ["mostly text", "a,b,c,x\nu,v,w,1\nu,v,w,2\n", ["a:text", "b:text", "c:text", "x:number"]],
  ])("%s", async (_, text, expected) => {
    expect((await openTable(saved(text))).columns.map(({ name, kind }) => `${name}:${kind}`)).toEqual(
      expected,
    );
  });

  const traces = pulses(8);
  test.each([
    ["no header", traces],
    ["no header, an index and a text label", traces.map((samples, k) => [k, ...samples, "gamma"])],
    ["no header, and the index of every second row", traces.map((samples, k) => [2 * k, ...samples])],
    ["no header, and class numbers", traces.map((samples, k) => [...samples, k % 2])],
    ["times", [traces[0].map((_, i) => (i * 0.016).toFixed(3)), ...traces]],
    ["times with a unit", [traces[0].map((_, i) => `${4 * i - 20} ns`), ...traces]],
    [
      "numbered metadata",
      [["q1", "q2", ...traces[0].map((_, i) => `adc[${i}]`)], ...traces.map((samples) => [5, 6, ...samples])],
    ],
  ])("traces with %s", async (_, rows) => {
    expect((await read(saved(lines(rows)))).samples).toEqual(traces);
  });

  test.each(["s0,s1,s2,s3,class\n", "120;121;122;123;124;class"])(
    "%j alone is a valid file without traces",
    async (text) => {
      expect(await read(saved(text))).toMatchObject({
        samples: [],
        whyEmpty: expect.stringMatching(/a header/),
      });
    },
  );

  test("board and channel columns name the channel; a numbered label column is no sample", async () => {
    const header = ["Board", "CHANNEL", ...traces[0].keys(), 40];
    const result = await read(
      saved(lines([header, ...traces.map((samples, k) => [1, k % 2, ...samples, k])])),
      { labels: "40" },
    );
    expect(result.traces[3]).toEqual({ channel: "1.1", samples: traces[3], label: "3" });
  });
});

describe("faults", () => {
  test.each([
    ["", /the file is empty/],
    ["\n \n", /the file is empty/],
    ["x,y\n", /no rows of numbers/],
    ["x,y\n1,2\n3\n4,5\n", /line 3: 1 cell, but the table has 2 columns/],
    ["x,y,z\n1\n4,5,6\n7,8,9\n", /line 2: 1 cell/],
    ["x,y\n1,2\n3,4,5\n6,7\n", /line 3: 3 cells/],
    ["x,y\noops,2\n3,4\n5,6\n", /line 2, column "x": "oops"/],

    ["x,y\n1,2\nTotal,2\n", /line 3: a row of totals/],
    ["x,y\n1,2\n#DIV/0!,2\n", /line 3, column "x": "#DIV/],
    ['x,y\n1,2\n3,4\n5,"6\n', /line 4: a quote is never closed/],
    ["x\ty\n1,234\t2\n999\t3\n", /line 2: "1,234" may be a decimal or have a thousands separator/],
    ["x;y\n1.234;2\n999;3\n", /line 2: "1.234" may be/],
    ["x;y\n1,5;2\n1.234,5;3\n", /line 3, column "x": .*no thousands separators/],
    ["x,x\n1,2\n", /columns 1 and 2 are both named "x"/],
    ["xx,y\n1,2\n", /no column "x"; its columns are xx, y. Did you mean "xx"\?/],
    [Buffer.from("\ufeffx,y\n1,2\n", "utf16le"), /UTF-16 text; save it as UTF-8/],
    [Buffer.from("PK\x03\x04...."), /\.xlsx/],
  ])("%j", async (content, message) => {
    await expect(columnsOf(content, ["x"])).rejects.toThrow(message);
  });

  test("a trace table that is cut off keeps its whole rows; a gap in one is an error", async () => {
    const text = lines(pulses(8));
    for (const cut of [50, 4])
      expect(await read(saved(text.slice(0, -cut)))).toMatchObject({
        samples: pulses(7),
        notes: expect.stringContaining(`${160 - cut} bytes are left`),
      });
    await expect(read(saved(text.replace(",401,", ",,")))).rejects.toThrow(
      /line 1, column 2: a number is needed, not ""/,
    );
  });

  test("sample columns are taken in the order of their numbers, but must not be doubled or scattered", async () => {
    const order = [...pulses(1)[0].keys()].sort((a, b) => `${a}`.localeCompare(`${b}`));
    const rows = [order.map((i) => `s${i}`), ...pulses(3).map((samples) => order.map((i) => samples[i]))];
    expect((await read(saved(lines(rows)))).samples).toEqual(pulses(3));
    for (const name of ["s0", "energy"])
      await expect(read(saved(lines(rows).replace("s20", name)))).rejects.toThrow(
        /stand together, each number once/,
      );
  });
});
