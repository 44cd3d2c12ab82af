// Times a report in the Chromium on PATH, up to the frame that shows the result: `browse.ts open|switch URL`.
import { launchChromium } from "../test/report/chromium.ts";

const SWITCHES = 20;
const [action, url] = process.argv.slice(2);

const browser = await launchChromium();
const page = await browser.newPage({ viewport: { width: 1400, height: 900 } });
const painted = () =>
  page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));

let started = performance.now();
await page.goto(url);
await painted();
if (action === "switch") {
  started = performance.now();
  for (let k = 1; k <= SWITCHES; k++) {
    await page.evaluate((rank) => document.querySelectorAll<HTMLElement>(".map button")[rank].click(), k);
    await painted();
  }
}
const seconds = (performance.now() - started) / 1000 / (action === "switch" ? SWITCHES : 1);
await browser.close();
console.log(JSON.stringify({ seconds }));
