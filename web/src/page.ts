// Starts the page.
import packedEngine from "engine/engine.wasm.gz";
import { LevelCheck } from "./check";
import { Engine } from "./engine";
import { connectExports } from "./exports";
import { Feel } from "./feel";
import { Levels } from "./levels";
import { clearProblem, messageOf, showProblem } from "./notices";
import { startPlaying } from "./stage";

async function start(): Promise<void> {
  const unpacked = new Blob([packedEngine]).stream().pipeThrough(new DecompressionStream("gzip"));
  const code = await WebAssembly.compile(await new Response(unpacked).arrayBuffer());
  const engine = await Engine.start(code);
  const check = new LevelCheck(engine, code);
  const feel = new Feel(engine, () => check.restart());
  const levels = new Levels(engine, feel);
  await levels.openExample("playground.json");
  feel.followLink();
  addEventListener("hashchange", () => {
    clearProblem();
    feel.followLink();
  });
  connectExports(engine, feel, levels);
  startPlaying(engine);
}

start().catch((error: unknown) =>
  showProblem(`The playground cannot start in this browser: ${messageOf(error)}`),
);
