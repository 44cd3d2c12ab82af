// Joins modules into few files: the script that every report.html holds, and the command line.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { build } from "esbuild";

/** The bundled libraries' licences ask that their notices go with every copy. Equal texts are given once. */
function notices({ outputs }) {
  const inputs = Object.values(outputs).flatMap((output) =>
    Object.keys(output.inputs).filter((path) => output.inputs[path].bytesInOutput > 0),
  );
  const folders = new Set(
    inputs.flatMap((path) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []),
  );
  const holders = new Map();
  for (const folder of folders) {
    const licence = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
    const [copyright, ...terms] = readFileSync(`${folder}/${licence}`, "utf8").trim().split(/\r?\n/);
    const text = terms.join("\n").trim();
    holders.set(text, `${holders.get(text) ?? ""}${folder.split("node_modules/").at(-1)}: ${copyright}\n`);
  }
  return `/*\n${[...holders].map(([text, names]) => `${names}\n${text}\n`).join("\n")}*/\n`;
}

export async function bundleReport() {
  const { outputFiles, metafile } = await build({
    entryPoints: ["src/report/browser/main.ts"],
    bundle: true,
    minify: true,
    format: "iife",
    target: "es2022",
    legalComments: "none",
    preserveSymlinks: true,
    metafile: true,
    write: false,
  });
  mkdirSync("dist/browser", { recursive: true });
  writeFileSync("dist/browser/report.js", outputFiles[0].text + notices(metafile));
}

const { dependencies } = JSON.parse(readFileSync("package.json", "utf8"));
/** The libraries that most commands load. */
const BUNDLED = ["d3-array", "d3-random", "handlebars", "simple-statistics", "yaml", "yargs", "zod"];

/** Finding and parsing some 400 modules one by one would take longer than most jobs. */
export async function bundleProgram() {
  const { metafile } = await build({
    entryPoints: { main: "src/cli/main.ts", worker: "src/array/tasks.ts" },
    outdir: "dist/program",
    bundle: true,
    splitting: true,
    format: "esm",
    platform: "node",
    target: "node20",
    // Names stay, for stack traces.
    minifySyntax: true,
    minifyWhitespace: true,
    legalComments: "none",
    preserveSymlinks: true,
    external: Object.keys(dependencies).filter((name) => !BUNDLED.includes(name)),
    alias: {
      "string-width": "./src/cli/text-width.ts",
      // Its other build is CommonJS, whose names a bundled import() cannot see.
      yaml: "./node_modules/yaml/browser/index.js",
    },
    // Libraries written as CommonJS need it for Node's own modules.
    banner: { js: 'const require = process.getBuiltinModule("node:module").createRequire(import.meta.url);' },
    metafile: true,
  });
  writeFileSync("dist/program/LICENSES.txt", notices(metafile));
}
