import { expect } from "@playwright/test";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { scenario, test } from "./playground";

test("the keys are shown, and run and jump", async ({ playground, page }) => {
  await expect(page.locator("#keys")).toContainText("Space jump");
  await page.keyboard.down("ArrowRight");
  await expect.poll(playground.x).toBeGreaterThan(4);
  await page.keyboard.up("ArrowRight");

  await playground.freeze();
  await playground.stepBy(2);
  await page.keyboard.down("Space");
  // 0.38 s to the top of a jump of 2.4 m.
  await playground.stepBy(23);
  expect(await playground.y()).toBeCloseTo(0.7 + 2.4, 1);
});

test("it pauses, steps, rewinds and shows its rays", async ({ playground, page }) => {
  await playground.freeze();
  await page.keyboard.down("d");
  await playground.stepBy(20);
  await page.keyboard.up("d");
  expect(await playground.step()).toBe(20);
  expect(await playground.x()).toBeGreaterThan(3);

  await playground.button("Overlay").click();
  await expect(page.locator("#overlay-text")).toContainText(/touching: below[^]*rays: [1-9]/);

  await playground.button("Rewind").focus();
  await page.keyboard.down("Enter");
  await expect.poll(playground.state).toEqual({ x: 2, y: 0.7, step: 0 });
});

test("a second gamepad plays too", async ({ playground, page }) => {
  await page.evaluate(() => {
    const pads = [null, { axes: [0.05, 0], buttons: [] }, { axes: [1, 0], buttons: [{ pressed: true }] }];
    navigator.getGamepads = () => pads as unknown as Gamepad[];
  });
  await expect.poll(playground.x).toBeGreaterThan(4);
});

test("a click sends the character there", async ({ playground, page }) => {
  await playground.choose({ "flat.json": scenario("Flat") });
  await playground.opened("Flat");
  await expect(page.locator("#check-status")).toContainText("no goals");
  const { width, height } = (await page.locator("canvas").boundingBox()) ?? { width: 0, height: 0 };
  const [floor = 0] = (await playground.rowsWith(0x3fb68b)).slice(-1);
  // The view is 15 m high. The click is a little inside the floor, 6 m to the right.
  await page.locator("canvas").click({ position: { x: width / 2 + (6 * height) / 15, y: floor + 5 } });
  await expect.poll(playground.x).toBeGreaterThan(5.5);
});

test("one who falls out of the level starts again", async ({ playground, page }) => {
  await playground.choose({ "flat.json": scenario("Flat") });
  await playground.opened("Flat");
  await page.keyboard.down("ArrowLeft");
  await expect(page.locator("#news")).toHaveText("Fell out of the level");
});

test("every control has a name", async ({ playground, page }) => {
  await playground.button("Tiled cave").click();
  await playground.opened("cave.tmx");
  for (const summary of await page.locator("details:not([open]) summary").elementHandles())
    await summary.press("Enter");
  const controls = await page.locator("button, input, select, canvas").filter({ visible: true }).all();
  expect(controls.length).toBeGreaterThan(70);
  for (const control of controls) await expect(control).toHaveAccessibleName(/\S/);
});

test("it works from a static host", async ({ playground, page }) => {
  const server = createServer((request, response) => {
    response.setHeader("Content-Type", request.url?.endsWith(".css") ? "text/css" : "text/html");
    response.end(readFileSync(`../build${request.url ?? ""}`));
  });
  await new Promise<void>((done) => server.listen(0, "127.0.0.1", done));
  try {
    await playground.visit(`http://127.0.0.1:${(server.address() as AddressInfo).port}/web/index.html`);
    await expect(page.locator("#check-status")).toContainText("6 of 6");
  } finally {
    server.close().closeAllConnections();
  }
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 740 }, deviceScaleFactor: 3, hasTouch: true, isMobile: true });

  test("it fits, is sharp, and two thumbs run and jump", async ({ playground, page }) => {
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    expect(await page.locator("canvas").evaluate((it: HTMLCanvasElement) => it.width / it.clientWidth)).toBe(
      3,
    );

    await playground.freeze();
    await playground.stepBy(2);
    const touchPoints = [];
    for (const name of ["Right", "Jump"]) {
      const { x = 0, y = 0 } = (await playground.button(name).boundingBox()) ?? {};
      touchPoints.push({ x: x + 20, y: y + 20, id: touchPoints.length });
    }
    const devtools = await page.context().newCDPSession(page);
    await devtools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints });
    await playground.stepBy(23);
    expect(await playground.y()).toBeCloseTo(0.7 + 2.4, 1);
    expect(await playground.x()).toBeGreaterThan(3.5);
  });
});
