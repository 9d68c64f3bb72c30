import { expect } from "@playwright/test";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { pageUrl, runner } from "./browser";
import { Playground, test, tiledMap, tileset } from "./playground";

test("settings leave as C++, and as a file that loads again", async ({ playground, page }) => {
  await playground.button("Tiled cave").click();
  await playground.opened("cave.tmx");
  await playground.dial("Jump height").fill("3.5");
  // A crouch is no setting.
  await page.keyboard.down("s");
  await expect(page.locator("#readout")).toContainText("crouching");
  expect(await playground.copied("Copy as C++")).toBe(
    "foothold::CharacterDef def;\ndef.motor.jumpHeight = 3.5f;\n",
  );

  const { text } = await playground.download("Save settings");
  await playground.button("Heavy").click();
  await playground.choose({ "settings.txt": text });
  await expect(playground.dial("Jump height")).toHaveValue("3.5");
});

test("the rules that leave open the level in the runner", async ({ playground }) => {
  const map = test.info().outputPath("map.tmx");
  writeFileSync(map, tiledMap("Main # 2", tileset));
  await playground.drop([map]);
  await playground.dial("Main # 2").selectOption("solid");
  await playground.opened("map.tmx");
  const { path } = await playground.download("Save rules");
  const report = execFileSync(runner, [map, "--rules", path, "--roles"], { encoding: "utf8", stdio: "pipe" });
  expect(report).toContain("4 tiles as solid, by a rule");
});

test("a recording replays in the runner, and on the page", async ({ playground, page }) => {
  await playground.freeze();
  await page.keyboard.down("d");
  await playground.stepBy(60);
  await playground.dial("Run speed").fill("9");
  await page.keyboard.down("z");
  await playground.stepBy(60);
  await page.keyboard.up("z");
  await page.keyboard.up("d");
  const end = await playground.state();
  const { path, text } = await playground.download("Save a recording of the last 10 s");

  const trace = test.info().outputPath("trace.csv");
  execFileSync(runner, [path, "--trace", trace]);
  const [step, , x, y] = readFileSync(trace, "utf8").trim().split("\n").at(-1)?.split(",").map(Number) ?? [];
  expect(step).toBe(120);
  expect(x).toBeCloseTo(end.x, 1);
  expect(y).toBeCloseTo(end.y, 1);

  await playground.choose({ "recording.json": text });
  await expect(page.locator("#news")).toContainText("with its own settings");
  await playground.button("Tour").click();
  await expect.poll(playground.x).toBeGreaterThanOrEqual(end.x);
});

test("a link brings the settings to another browser", async ({ playground, browser }) => {
  await playground.button("Heavy").click();
  await playground.dial("Air jumps").fill("2");
  const link = await playground.copied("Copy a link");
  const other = new Playground(await browser.newPage());
  await other.visit(link);
  expect(await other.copied("Copy as C++")).toBe(await playground.copied("Copy as C++"));
  await expect(other.dial("Air jumps")).toHaveValue("2");

  await other.dial("Air jumps").fill("1");
  await other.page.reload();
  await expect(other.dial("Air jumps")).toHaveValue("1");
  await other.page.close();
});

test("a bad link gets the library's message, and changes nothing", async ({ playground, page }) => {
  await playground.button("Heavy").click();
  const link = await playground.copied("Copy a link");
  await playground.button("Default").click();
  for (const [url, message] of [
    [link.slice(0, link.lastIndexOf("%0A", link.length - 30)), /The link: .*cut/],
    [`${pageUrl}#settings=runSpeed%3D9%0AjumpHeight%3Dhigh`, /The link: line 2: jumpHeight must be a number/],
  ] as const) {
    await playground.visit(url);
    await expect(page.getByRole("alert")).toContainText(message);
    await expect(playground.dial("Run speed")).toHaveValue("7");
  }
});
