// The page as a test sees it, and small levels to give it.
import { expect, test as base, type Page } from "@playwright/test";
import { readFileSync } from "node:fs";
import { pageUrl } from "./browser";

export class Playground {
  constructor(readonly page: Page) {}

  async visit(url = pageUrl) {
    await this.page.goto(url);
    await expect(this.page.locator("#readout")).toContainText("step");
  }

  readonly state = async () => {
    const text = await this.page.locator("#readout").innerText();
    const [x = NaN, y = NaN, step = NaN] = [...text.matchAll(/-?[\d.]+/g)].map(Number);
    return { x, y, step };
  };

  readonly x = async () => (await this.state()).x;
  readonly y = async () => (await this.state()).y;
  readonly step = async () => (await this.state()).step;

  button(name: string) {
    return this.page.getByRole("button", { name, exact: true });
  }

  dial(name: string) {
    return this.page.getByLabel(name, { exact: true });
  }

  async nextFrames() {
    await this.page.evaluate(
      () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
    );
  }

  /** Paused at the start, so that each step is the test's own. */
  async freeze() {
    await this.button("Pause").click();
    await this.button("Restart").click();
    await expect.poll(this.step).toBe(0);
  }

  async stepBy(count: number) {
    await this.nextFrames();
    for (let step = 0; step < count; ++step) await this.page.keyboard.press("n");
    await this.nextFrames();
  }

  async choose(files: Record<string, string>, button = "Open files") {
    const chooser = this.page.waitForEvent("filechooser");
    await this.button(button).click();
    const named = Object.entries(files).map(([name, text]) => ({
      name,
      mimeType: "",
      buffer: Buffer.from(text),
    }));
    await (await chooser).setFiles(named);
  }

  /** As from a file manager. */
  async drop(files: string[]) {
    const devtools = await this.page.context().newCDPSession(this.page);
    const data = { items: [], files, dragOperationsMask: 1 };
    for (const type of ["dragEnter", "dragOver", "drop"] as const)
      await devtools.send("Input.dispatchDragEvent", { type, x: 300, y: 300, data });
  }

  async opened(name: string) {
    await expect(this.page.locator("#level-name")).toHaveText(name);
    await this.nextFrames();
  }

  async download(button: string) {
    const download = this.page.waitForEvent("download");
    await this.button(button).click();
    const path = await (await download).path();
    return { path, text: readFileSync(path, "utf8") };
  }

  async copied(button: string) {
    await this.button(button).click();
    return this.page.getByLabel("What was copied").inputValue();
  }

  /** The rows of the canvas that have a pixel close to that colour. */
  rowsWith(colour: number) {
    return this.page.locator("canvas").evaluate((canvas: HTMLCanvasElement, rgb) => {
      const data = canvas.getContext("2d")?.getImageData(0, 0, canvas.width, canvas.height).data ?? [];
      const rows = new Set<number>();
      for (let at = 0; at < data.length; at += 4) {
        if ([16, 8, 0].every((shift, i) => Math.abs((data[at + i] ?? 0) - ((rgb >> shift) & 255)) < 26))
          rows.add(Math.floor(at / 4 / canvas.width));
      }
      return [...rows];
    }, colour);
  }
}

/** Every test fails on an error in the page, and on any request that leaves the page's own folder. */
export const test = base.extend<{ playground: Playground }>({
  playground: async ({ page }, use) => {
    const faults: string[] = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => {
      if (message.type() === "error") faults.push(message.text());
    });
    page.on("request", (request) => {
      const url = request.url();
      if (!/^(blob|data):/.test(url) && !/\/(index\.html|page\.js|page\.css)(#|$)/.test(url))
        faults.push(url);
    });
    const playground = new Playground(page);
    await playground.visit();
    await use(playground);
    expect(faults).toEqual([]);
  },
});

export function box(left: number, bottom: number, right: number, top: number, more = {}) {
  // prettier-ignore
  return { type: "polygon", points: [[left, bottom], [right, bottom], [right, top], [left, top]], ...more };
}

/** The character stands at (0, 0.7) on a floor from x = -20 to 20. */
export function scenario(name: string, ...shapes: object[]) {
  return JSON.stringify({ version: 3, name, spawns: [[0, 0.7]], shapes: [box(-20, -1, 20, 0), ...shapes] });
}

/** A floor whose top is 3 tiles down, so the character stands at y = -2.3. */
export function tiledMap(layer: string, tileset: string, data = `encoding="csv">${"0,".repeat(12)}1,1,1,1`) {
  return `<map orientation="orthogonal" width="4" height="4" tilewidth="16" tileheight="16">${tileset}
    <layer name="${layer}" width="4" height="4"><data ${data}</data></layer></map>`;
}

export const tileset = `<tileset firstgid="1" name="t" tilewidth="16" tileheight="16" tilecount="1" columns="1"/>`;
