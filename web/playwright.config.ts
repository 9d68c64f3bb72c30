import { defineConfig } from "@playwright/test";
import { launchOptions } from "./test/browser";

export default defineConfig({
  testDir: "test",
  outputDir: "../build/web-tests",
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 45_000 },
  reporter: "list",
  use: { launchOptions, viewport: { width: 1280, height: 800 } },
});
