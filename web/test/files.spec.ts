import { expect } from "@playwright/test";
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { scenario, test, tiledMap, tileset } from "./playground";

const outsideTileset = `<tileset firstgid="1" source="../sets/rock.tsx"/>`;
const cells = [...Array<number>(12).fill(0), 1, 1, 1, 1];
const cellBytes = Buffer.from(new Uint32Array(cells).buffer);

function folderOf(files: Record<string, string>) {
  const folder = test.info().outputPath("game");
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  return folder;
}

function ldtkLevel(identifier: string, floorRow: number) {
  const intGridCsv = cells.map((_, i) => Number(Math.floor(i / 4) === floorRow));
  const layer = {
    __identifier: "Walls",
    __type: "IntGrid",
    __cWid: 4,
    __cHei: 4,
    __gridSize: 16,
    layerDefUid: 1,
  };
  return { identifier, pxWid: 64, pxHei: 64, layerInstances: [{ ...layer, intGridCsv }] };
}

test("a Tiled map opens with a tileset that has lost its folder", async ({ playground }) => {
  const folder = folderOf({ "map.tmx": tiledMap("Ground", outsideTileset), "rock.tsx": tileset });
  await playground.drop([join(folder, "rock.tsx"), join(folder, "map.tmx")]);
  await playground.opened("map.tmx");
  await expect.poll(playground.y).toBe(-2.3);
});

test("a missing tileset is asked for by name, while the level plays on", async ({ playground, page }) => {
  await playground.choose({ "map.tmx": tiledMap("Ground", outsideTileset) });
  await expect(page.getByRole("alert")).toContainText("../sets/rock.tsx: cannot be read");
  await expect.poll(playground.step).toBeGreaterThan(await playground.step());
  await playground.choose({ "rock.tsx": tileset }, "Choose rock.tsx");
  await playground.opened("map.tmx");
  await expect(page.getByRole("alert")).toBeHidden();
});

test("Tiled's JSON and its compressed layers open", async ({ playground }) => {
  const layers = [{ type: "tilelayer", name: "Ground", width: 4, height: 4, data: cells }];
  const map = {
    type: "map",
    orientation: "orthogonal",
    width: 4,
    height: 4,
    tilewidth: 16,
    tileheight: 16,
    layers,
  };
  await playground.choose({
    "a-set.json": JSON.stringify({ type: "tileset", name: "t", tilewidth: 16, tileheight: 16, tilecount: 1 }),
    "map.json": JSON.stringify({ ...map, tilesets: [{ firstgid: 1, source: "a-set.json" }] }),
  });
  await playground.opened("map.json");

  // A zstd frame of one raw block: the magic number, its size, and the block's header.
  const zstd = Buffer.concat([Buffer.from([0x28, 0xb5, 0x2f, 0xfd, 0x20, 64, 0x01, 0x02, 0x00]), cellBytes]);
  for (const [name, bytes] of Object.entries({ gzip: gzipSync(cellBytes), zstd })) {
    const data = `encoding="base64" compression="${name}">${bytes.toString("base64")}`;
    await playground.choose({ [`${name}.tmx`]: tiledMap("Ground", tileset, data) });
    await playground.opened(`${name}.tmx`);
    await expect.poll(playground.y).toBe(-2.3);
  }
});

test("an LDtk project opens, and offers its levels", async ({ playground }) => {
  const defs = { layers: [{ uid: 1, identifier: "Walls", intGridValues: [{ value: 1 }] }] };
  const levels = [ldtkLevel("Low", 3), { identifier: "High", externalRelPath: "game/High.ldtkl" }];
  await playground.choose({
    "game.ldtk": JSON.stringify({ jsonVersion: "1.5.3", defaultGridSize: 16, defs, levels }),
    "High.ldtkl": JSON.stringify(ldtkLevel("High", 2)),
  });
  await playground.opened("Low");
  await playground.dial("Level in the file").selectOption("High");
  await expect.poll(playground.y).toBe(-1.3);
});

test("a folder opens, chosen or dropped, and offers its maps", async ({ playground, page }) => {
  const folder = folderOf({
    "maps/level 10.tmx": tiledMap("Ground", outsideTileset),
    "maps/level 2.tmx": tiledMap("Ground", outsideTileset),
    "sets/rock.tsx": tileset,
    "old/rock.tsx": "broken",
    "package.json": "{}",
  });
  await page.locator("#folder").setInputFiles(folder);
  await playground.opened("level 2.tmx");
  await playground.dial("File").selectOption("game/maps/level 10.tmx");
  await playground.opened("level 10.tmx");
  await playground.drop([folder]);
  await playground.opened("level 2.tmx");
});

test("a layer's role is listed and can be changed", async ({ playground, page }) => {
  await playground.button("Tiled cave").click();
  await expect(page.locator("#layers li").first()).toContainText(/Ground.*2 one-way.*6 ladder.*6 water/);
  await expect(page.locator("#check-status")).toContainText("3 of 3");
  await playground.dial("Things").selectOption("nothing");
  await expect(page.locator("#layers li").last()).toContainText("2 nothing");
  await expect(page.locator("#check-status")).toContainText("2 of 2");
});

test("a level with nothing solid opens once a layer has a role, and names stay text", async ({
  playground,
  page,
}) => {
  const name = "<img src=x onerror=alert(1)> # 1";
  await playground.choose({ "<b>.tmx": tiledMap(name.replaceAll("<", "&lt;"), tileset) });
  await expect(page.getByRole("alert")).toContainText(
    `<b>.tmx: nothing in it is solid; its layers are "${name}"`,
  );
  await playground.dial(name).selectOption("solid");
  await playground.opened("<b>.tmx");
  await expect(page.locator("img")).toHaveCount(0);
});

test("a wrong or broken file gets the library's message, and the level plays on", async ({
  playground,
  page,
}) => {
  const messages: [string, string, RegExp][] = [
    ["cut.tmx", tiledMap("Ground", tileset).slice(0, 150), /cut\.tmx: line 1: not valid XML/],
    ["cut.json", scenario("Cut").slice(0, 70), /cut\.json: .*line 1/],
    ["rock.tsx", tileset, /rock\.tsx: it is a Tiled tileset/],
    ["photo.png", "\u0089PNG\r\n\u0000", /photo\.png: /],
    ["feel.txt", "jumpHeight = -1", /feel\.txt: line 1: .*jumpHeight/],
    ["rules.txt", "foothold rules 1\nsquishy = Ground", /line 2: the role is "squishy"/],
  ];
  await playground.button("Tiled cave").click();
  await playground.opened("cave.tmx");
  for (const [name, text, message] of messages) {
    await playground.choose({ [name]: text });
    await expect(page.getByRole("alert")).toContainText(message);
    await playground.opened("cave.tmx");
    await expect.poll(playground.step).toBeGreaterThan(await playground.step());
  }
});
