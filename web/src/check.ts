// The level check: its worker, and the list of what it found.
import workerScript from "engine/worker.txt";
import { find, make } from "./dom";
import type { Engine } from "./engine";
import type { Finding, Findings } from "./protocol";
import type { Job } from "./worker";

// A slider that is being dragged changes many times a second.
const millisecondsBetweenStarts = 250;
const mostListed = 100;
const nothingFound: Findings = { summary: "", list: [], shading: [] };

export class LevelCheck {
  private readonly script = URL.createObjectURL(new Blob([workerScript], { type: "text/javascript" }));
  private worker: Worker | undefined;
  private timer = 0;
  private lastStart = -Infinity;

  constructor(
    private readonly engine: Engine,
    private readonly code: WebAssembly.Module,
  ) {}

  /** The old shading stays until the first of the new arrives, so that it does not blink. */
  restart(): void {
    this.worker?.terminate();
    if (this.worker) this.worker.onmessage = null;
    this.list(nothingFound);
    clearTimeout(this.timer);
    const wait = this.lastStart + millisecondsBetweenStarts - performance.now();
    this.timer = window.setTimeout(() => this.start(), wait);
  }

  private start(): void {
    const { engine, code } = this;
    this.lastStart = performance.now();
    const worker = (this.worker = new Worker(this.script));
    worker.onmessage = ({ data: findings }: MessageEvent<Findings>) => {
      engine.ask("show", { findings });
      this.list(findings);
      if (findings.summary) worker.terminate();
    };
    const scenario = engine.ask("export", { what: "scenario" });
    worker.postMessage({
      code,
      scenario,
      settings: engine.ask("export", { what: "settings" }),
    } satisfies Job);
  }

  private list({ summary, list, shading }: Findings): void {
    const faults = list.filter(({ outcome }) => outcome !== "reached" && outcome !== "pending");
    const reached = list.filter(({ outcome }) => outcome === "reached");
    const status = find("check-status", HTMLElement);
    status.textContent =
      summary ||
      (shading.length === 0 ? "Checking…" : `Shading… ${reached.length} of ${list.length} reached so far.`);
    status.className = !summary ? "busy" : faults.length > 0 ? "bad" : "good";
    const listed = [...faults, ...reached];
    find("findings", HTMLElement).replaceChildren(
      ...listed.slice(0, mostListed).map((finding) => this.itemOf(finding)),
      ...(listed.length > mostListed ? [make("li", {}, `and ${listed.length - mostListed} more`)] : []),
    );
  }

  private itemOf({ outcome, name, remark, point, viewpoint }: Finding): HTMLElement {
    const button = make(
      "button",
      { onclick: () => this.engine.ask("place", { position: viewpoint }) },
      make("b", {}, name),
      ` at ${point.map((part) => part.toFixed(1)).join(", ")}`,
      make("small", {}, remark),
    );
    return make("li", { className: outcome }, button);
  }
}
