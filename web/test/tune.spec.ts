import { expect } from "@playwright/test";
import { box, scenario, test, tiledMap, tileset } from "./playground";

test("a slider changes the jump and its arc", async ({ playground, page }) => {
  await playground.choose({ "flat.json": scenario("Flat") });
  await playground.opened("Flat");
  await playground.freeze();
  await playground.stepBy(2);
  const topOfArc = async () => Math.min(...(await playground.rowsWith(0x63a6e9)));
  const before = await topOfArc();
  await playground.dial("Jump height").fill("4.4");
  await playground.nextFrames();
  const pixelsPerMetre = ((await page.locator("canvas").boundingBox())?.height ?? 0) / 15;
  expect((before - (await topOfArc())) / pixelsPerMetre).toBeCloseTo(2, 0);

  await page.keyboard.down("z");
  await playground.stepBy(23);
  expect(await playground.y()).toBeCloseTo(0.7 + 4.4, 1);
});

test("the arrows move a slider that was tabbed to, and play after one was dragged", async ({
  playground,
  page,
}) => {
  const slider = playground.dial("Run speed");
  await slider.press("ArrowRight");
  await expect(slider).toHaveAttribute("aria-valuetext", "7.1 m/s");
  expect(await playground.x()).toBe(2);

  await slider.click();
  const dragged = await slider.inputValue();
  await page.keyboard.down("ArrowRight");
  await expect.poll(playground.x).toBeGreaterThan(3);
  await expect(slider).toHaveValue(dragged);
});

test("a preset survives a reload and another level, until all is reset", async ({ playground, page }) => {
  await playground.button("Floaty").click();
  await page.reload();
  await expect(playground.dial("Time to apex")).toHaveValue("0.55");
  await playground.choose({ "map.tmx": tiledMap("Ground", tileset) });
  await playground.opened("map.tmx");
  await expect(playground.dial("Time to apex")).toHaveValue("0.55");
  await playground.button("Reset all").click();
  await page.reload();
  await expect(playground.dial("Time to apex")).toHaveValue("0.38");
});

test("a taller box keeps its feet on the ground, also after a restart", async ({ playground, page }) => {
  await page.getByText("Body and terrain").click();
  await playground.dial("Half height").fill("1.2");
  await expect.poll(playground.y).toBe(1.2);
  await playground.freeze();
  expect(await playground.y()).toBe(1.2);
});

test("the check finds a stranded goal, and starts again when a slider moves", async ({
  playground,
  page,
}) => {
  const goal = box(4, 5.4, 5, 6, { sensor: true, role: "goal", name: "Star" });
  await playground.choose({ "high.json": scenario("High", goal) });
  const status = page.locator("#check-status");
  await expect(status).toHaveText("0 of 1 goals and pickups can be reached.");
  await expect(page.locator("#findings .stranded")).toContainText("Star at 4.5, 5.7");
  expect(await playground.rowsWith(0x3fb68b)).not.toEqual([]);

  // The head, at 1.4 m, must rise to 5.4 m.
  await playground.dial("Jump height").fill("4.2");
  await expect(status).toHaveText("1 of 1 goals and pickups can be reached.");
});

test("the check lists a trap, and a click puts the character in it", async ({ playground, page }) => {
  const goal = box(-5, 0, -4, 1, { sensor: true, role: "goal" });
  await playground.choose({ "pit.json": scenario("Pit", goal, box(23, -11, 30, -10)) });
  await expect(page.locator("#check-status")).toContainText("1 trap.");
  await page.locator("#findings .trap button").click();
  await expect.poll(playground.y).toBe(-10 + 0.7);
});
