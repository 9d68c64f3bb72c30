// Where the page, the browser and the runner are. The scripts run in web/.
import { execFileSync } from "node:child_process";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";

export const pageUrl = pathToFileURL(resolve("../build/web/index.html")).href;
export const runner = process.env.FOOTHOLD_RUN ?? resolve("../build/default/foothold-run");
export const launchOptions = {
  executablePath: process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
};
