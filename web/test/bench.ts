// For each level or folder named, or else the examples: a frame's cost, and the time to the first shading.
import { chromium, type Page } from "@playwright/test";
import { statSync } from "node:fs";
import { basename, resolve } from "node:path";
import { launchOptions, pageUrl } from "./browser";

declare global {
  interface Window {
    frameCosts: { script: number; whole: number }[];
  }
}

// Reading a pixel makes the browser finish the frame's drawing at once, so that the drawing is counted.
function timeFrames() {
  const request = requestAnimationFrame;
  window.frameCosts = [];
  window.requestAnimationFrame = (play) =>
    request((time) => {
      const start = performance.now();
      play(time);
      const script = performance.now() - start;
      document.querySelector("canvas")?.getContext("2d")?.getImageData(0, 0, 1, 1);
      window.frameCosts.push({ script, whole: performance.now() - start });
    });
}

function secondsToShading() {
  const status = document.querySelector("#check-status") ?? document;
  return new Promise<number>((done) => {
    let start = Infinity;
    addEventListener("change", () => (start = performance.now()), { capture: true, once: true });
    new MutationObserver(() => {
      if (status.textContent !== "Checking…") done((performance.now() - start) / 1000);
    }).observe(status, { childList: true });
  });
}

async function shareOfFrame(page: Page) {
  await page.evaluate(() => (window.frameCosts = []));
  for (const key of ["d", "d", "d", "a", "d", "d"]) {
    await page.keyboard.down(key);
    await page.keyboard.press("z", { delay: 500 });
    await page.keyboard.up(key);
  }
  const costs = await page.evaluate(() => window.frameCosts);
  const at = (part: "script" | "whole", rank: number) =>
    (
      (costs.map((cost) => cost[part]).sort((a, b) => a - b)[Math.floor(rank * costs.length)] ?? NaN) * 0.06
    ).toFixed(2);
  return `${at("whole", 0.5)} (${at("whole", 0.95)}; script ${at("script", 0.5)})`;
}

const named = process.argv.slice(2).map((path) => resolve(process.env.INIT_CWD ?? "", path));
const browser = await chromium.launch(launchOptions);
const rows: Record<string, Record<string, string>> = {};
for (const path of named.length > 0 ? named : ["../examples/playground.json", "../examples/cave"]) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
  await page.addInitScript(timeFrames);
  await page.goto(pageUrl);
  const checked = () => page.locator("#check-status:not(.busy)").waitFor({ timeout: 300_000 });
  await checked();
  const shading = page.evaluate(secondsToShading);
  await page.locator(statSync(path).isDirectory() ? "#folder" : "#files").setInputFiles(path);
  const row = (rows[basename(path)] = {
    "first shading, s": (await shading).toFixed(2),
    playing: "",
    "whole level": "",
  });
  await checked();
  row.playing = await shareOfFrame(page);
  await page.keyboard.press("m");
  row["whole level"] = await shareOfFrame(page);
  await page.close();
}
await browser.close();
console.log(
  "A frame's step and drawing, as a share of 1/60 s: the median (95th percentile; the script alone).",
);
console.table(rows);
