// Runs one level check, away from the thread that plays.
import { Engine } from "./engine";
import type { CheckRequest, Findings } from "./protocol";

export interface Job extends CheckRequest {
  code: WebAssembly.Module;
}

onmessage = async ({ data: { code, scenario, settings } }: MessageEvent<Job>) => {
  try {
    const engine = await Engine.start(code);
    engine.onFindings = (findings) => postMessage(findings);
    postMessage(engine.ask("check", { scenario, settings }));
  } catch (error) {
    postMessage({ summary: `The check failed. ${String(error)}`, list: [], shading: [] } satisfies Findings);
  }
};
