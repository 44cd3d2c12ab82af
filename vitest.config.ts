import { defineConfig } from "vitest/config";

/** Suites that need more than Node, by file suffix: `x.hdl.test.ts` needs simulators, and so on. */
const EXTERNAL = ["hdl", "shared", "system"];

export default defineConfig({
  test: {
    projects: [
      {
        test: {
          name: "unit",
          include: ["test/**/*.test.ts"],
          exclude: EXTERNAL.map((suffix) => `test/**/*.${suffix}.test.ts`),
          setupFiles: ["test/setup.ts"],
          testTimeout: 120_000,
          hookTimeout: 120_000,
        },
      },
      ...EXTERNAL.map((name) => ({
        test: {
          name,
          include: [`test/**/*.${name}.test.ts`],
          setupFiles: ["test/setup.ts"],
          testTimeout: 900_000,
          hookTimeout: 900_000,
        },
      })),
    ],
  },
});
