import { execFileSync } from "node:child_process";
import { chromium } from "playwright-core";

/** The system's own Chromium, from PATH: playwright-core downloads none. */
export const launchChromium = () =>
  chromium.launch({
    executablePath: execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim(),
  });
