// The library, as WebAssembly.
import createEngine, { type EngineModule } from "engine/engine.js";
import type { Calls, Contents, Findings } from "./protocol";

type Help = Partial<Contents> & { missingFile?: string };

/** The library's own message, with anything that helps to mend the cause. */
export class Refusal extends Error {
  constructor(
    message: string,
    readonly help: Help,
  ) {
    super(message);
  }
}

// Deep enough that a level's "../../tiles.tsx" stays inside it.
const workingFolder = "/levels" + "/in".repeat(16);

export class Engine {
  /** Is handed what a check knows so far. */
  onFindings: (findings: Findings) => void = () => undefined;

  private readonly report: number;
  private readonly written = new Set<string>();

  private constructor(private readonly module: EngineModule) {
    this.report = module.addFunction((address) => {
      this.onFindings(JSON.parse(module.UTF8ToString(address)) as Findings);
    }, "vi");
    module.FS.mkdirTree(workingFolder);
    module.FS.chdir(workingFolder);
  }

  static start(code: WebAssembly.Module): Promise<Engine> {
    return new Promise((resolve, reject) => {
      createEngine({
        instantiateWasm(imports, use) {
          WebAssembly.instantiate(code, imports).then(use, reject);
          return {};
        },
      }).then((module) => resolve(new Engine(module)), reject);
    });
  }

  ask<Name extends keyof Calls>(call: Name, request: Calls[Name][0]): Calls[Name][1] {
    const address = this.module.allocateUTF8(JSON.stringify({ call, ...request }));
    const text = this.module.UTF8ToString(this.module._footholdAsk(address, this.report));
    this.module._free(address);
    const reply = JSON.parse(text) as { answer: Calls[Name][1] } | ({ error: string } & Help);
    if ("error" in reply) throw new Refusal(reply.error, reply);
    return reply.answer;
  }

  /** Good until the next call. */
  numbersAt(address: number): Float32Array {
    return this.module.HEAPF32.subarray(address / Float32Array.BYTES_PER_ELEMENT);
  }

  /** Into the engine's own memory, where the library reads it as a file. */
  writeFile(path: string, content: Uint8Array | string): void {
    const parts: string[] = [];
    for (const part of (path.startsWith("/") ? path : `${workingFolder}/${path}`).split("/")) {
      if (part === "..") parts.pop();
      else if (part !== "" && part !== ".") parts.push(part);
    }
    const absolute = `/${parts.join("/")}`;
    this.module.FS.mkdirTree(absolute.slice(0, absolute.lastIndexOf("/")));
    this.module.FS.writeFile(absolute, content);
    this.written.add(absolute);
  }

  removeFiles(): void {
    for (const path of this.written) this.module.FS.unlink(path);
    this.written.clear();
  }
}
