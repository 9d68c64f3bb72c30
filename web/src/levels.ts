// Takes what the user drops or chooses, and opens it. Whatever fails, the current level plays on.
import cave from "examples/cave/cave.tmx";
import playground from "examples/playground.json";
import { find } from "./dom";
import { type Engine, Refusal } from "./engine";
import type { Feel } from "./feel";
import { type Files, filesOfDrop, filesOfList, nameOf, sortOut } from "./files";
import { type Change, showLevelCard } from "./level-card";
import { clearProblem, messageOf, showProblem, tell } from "./notices";
import type { Contents } from "./protocol";
import { open, rulesOf, type Source, sourceOf } from "./source";

const examples: Record<string, string> = { "playground.json": playground, "cave.tmx": cave };

export class Levels {
  private playing: { source: Source; contents: Contents } | undefined;
  /** A level that did not open, and that a file or a role may yet mend. */
  private waiting: Source | undefined;
  private missingFile = "";
  /** Levels open one at a time, since they share the engine's files. */
  private queue = Promise.resolve();

  constructor(
    private readonly engine: Engine,
    private readonly feel: Feel,
  ) {
    this.connectChoosers();
    this.connectDrop();
    find("dismiss", HTMLButtonElement).addEventListener("click", () => this.stopWaiting());
  }

  rules(): string {
    return rulesOf(this.playing?.source ?? sourceOf(new Map(), []));
  }

  openExample(name: string): Promise<void> {
    const files: Files = new Map([[name, new Blob([examples[name] ?? ""])]]);
    return this.enqueue(() => this.open(sourceOf(files, [name]), "example"));
  }

  private readonly reopen = (source: Source, change: Change): void =>
    void this.enqueue(() => this.open(source, change));

  /** Gives the level's card back to the level that is playing. */
  private stopWaiting(): void {
    [this.waiting, this.missingFile] = [undefined, ""];
    if (this.playing) showLevelCard(this.playing.source, this.playing.contents, this.reopen);
  }

  private enqueue(task: () => Promise<void>): Promise<void> {
    return (this.queue = this.queue.then(task).catch((error: unknown) => showProblem(messageOf(error))));
  }

  private async receive(files: Files): Promise<void> {
    if (files.size === 0) return;
    clearProblem();
    const { levels, settings, rules } = await sortOut(files);
    const textOf = async (path: string): Promise<string> => (await files.get(path)?.text()) ?? "";
    const source = this.sourceAfter(files, levels, settings ?? rules);
    const current = this.waiting ?? this.playing?.source;
    const base = source ?? (rules === undefined ? undefined : current);
    if (base) {
      const next = rules === undefined ? base : { ...base, rules: await textOf(rules), roles: new Map() };
      await this.open(next, base === this.playing?.source ? "sameLevel" : "anotherLevel");
    }
    if (settings !== undefined && this.feel.load(await textOf(settings), settings))
      tell(`Took the settings of ${settings}`);
  }

  /** The level to open, if these files hold one or complete the one that is waiting. */
  private sourceAfter(files: Files, levels: string[], text: string | undefined): Source | undefined {
    const { waiting } = this;
    const missing = nameOf(this.missingFile).toLowerCase();
    const hasMissing = [...files.keys()].some((path) => nameOf(path).toLowerCase() === missing);
    if (waiting && (hasMissing || (missing !== "" && levels.length === 0 && text === undefined)))
      return { ...waiting, files: new Map([...waiting.files, ...files]) };
    if (levels.length > 0) return sourceOf(files, levels);
    // The library says what is wrong with a file that is none of these.
    return text === undefined ? sourceOf(files, [...files.keys()].slice(0, 1)) : undefined;
  }

  private async open(source: Source, change: Change | "example"): Promise<void> {
    const keepsPlace = change === "sameLevel" && source.files === this.playing?.source.files && !this.waiting;
    try {
      const opened = await open(this.engine, source, keepsPlace);
      [this.playing, this.waiting, this.missingFile] = [{ source, contents: opened }, undefined, ""];
      clearProblem();
      this.feel.showLevel(opened);
      if (!keepsPlace && (change === "example" || !opened.hasOwnSettings)) this.feel.applyChosen();
      if (change === "anotherLevel")
        tell(`Opened ${opened.name}${opened.hasOwnSettings ? ", with its own settings" : ""}`);
      find("level-name", HTMLElement).textContent = opened.name;
      find("tour", HTMLElement).hidden = !opened.hasInputs;
      showLevelCard(source, opened, this.reopen);
    } catch (error) {
      const { missingFile = "", layers = [], levelNames = [] } = error instanceof Refusal ? error.help : {};
      const canBeMended =
        !keepsPlace && (missingFile !== "" || layers.length > 0 || source.levels.length > 1);
      [this.waiting, this.missingFile] = [source, missingFile];
      const hint = canBeMended && layers.length > 0 ? "\nYou can give a layer its role under Level." : "";
      showProblem(messageOf(error) + hint, missingFile === "" ? undefined : nameOf(missingFile));
      if (canBeMended) showLevelCard(source, { layers, levelNames }, this.reopen);
      else this.stopWaiting();
    }
  }

  private connectChoosers(): void {
    for (const [button, id] of [
      ["open-files", "files"],
      ["choose-missing", "files"],
      ["open-folder", "folder"],
    ] as const) {
      const chooser = find(id, HTMLInputElement);
      find(button, HTMLButtonElement).onclick = () => chooser.click();
      chooser.onchange = () => {
        const files = chooser.files && filesOfList(chooser.files);
        // So that choosing the same file again, once it is saved, opens it again.
        chooser.value = "";
        if (files) void this.enqueue(() => this.receive(files));
      };
    }
    for (const button of document.querySelectorAll<HTMLElement>("[data-example]"))
      button.onclick = () => void this.openExample(button.dataset.example ?? "");
  }

  private connectDrop(): void {
    const showTarget = (isShown: boolean): boolean => document.body.classList.toggle("dropping", isShown);
    addEventListener("dragover", (event) => {
      event.preventDefault();
      showTarget(true);
    });
    addEventListener("dragleave", (event) => showTarget(event.relatedTarget !== null));
    addEventListener("drop", (event) => {
      event.preventDefault();
      showTarget(false);
      // A drop's items can be read only during its event.
      const files = event.dataTransfer && filesOfDrop(event.dataTransfer);
      if (files) void this.enqueue(async () => this.receive(await files));
    });
  }
}
