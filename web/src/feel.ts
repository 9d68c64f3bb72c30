// The sliders and presets, and the user's own settings between levels and visits.
import { find, make } from "./dom";
import type { Engine } from "./engine";
import { messageOf, showProblem } from "./notices";
import type { Dial, DialGroup, Opened } from "./protocol";

const storageKey = "foothold feel";

/** A browser may forbid storage, and the page works without it. */
function withStorage<Result>(use: (storage: Storage) => Result): Result | null {
  try {
    return use(localStorage);
  } catch {
    return null;
  }
}

export class Feel {
  /** Settings text, once the user has chosen any. */
  private chosen = withStorage((storage) => storage.getItem(storageKey));
  private groups: DialGroup[] = [];
  private readonly rows = new Map<string, (dial: Dial) => void>();

  constructor(
    private readonly engine: Engine,
    private readonly onChange: () => void,
  ) {
    find("reset-feel", HTMLButtonElement).onclick = () => {
      this.show(engine.ask("resetFeel", {}));
      this.remember(null);
    };
  }

  /** Shows the settings of a level that has just opened. */
  showLevel({ groups, presets }: Opened): void {
    if (this.rows.size === 0) this.build(groups, presets);
    this.show(groups);
  }

  /** Puts the user's own settings in place of the level's. */
  applyChosen(): void {
    if (this.chosen !== null) this.apply(this.chosen, "The stored settings");
  }

  /** From a file, so they are kept for the next visit. Returns whether they were valid. */
  load(text: string, source: string): boolean {
    const isValid = this.apply(text, source);
    if (isValid) this.remember(this.engine.ask("export", { what: "feel" }));
    return isValid;
  }

  /** A link's settings replace the stored ones only once the user changes something. */
  followLink(): void {
    const hash = location.hash.slice(1);
    if (hash === "") return;
    const text = new URLSearchParams(hash).get("settings") ?? hash;
    if (this.apply(text, "The link")) this.chosen = text;
  }

  link(): string {
    const url = new URL(location.href);
    url.hash = new URLSearchParams({ settings: this.engine.ask("export", { what: "feel" }) }).toString();
    return url.href;
  }

  private apply(text: string, source: string): boolean {
    try {
      this.show(this.engine.ask("loadFeel", { text }));
      return true;
    } catch (error) {
      showProblem(`${source}: ${messageOf(error)}`);
      return false;
    }
  }

  private change(ask: () => DialGroup[]): void {
    try {
      this.show(ask());
      this.remember(this.engine.ask("export", { what: "feel" }));
    } catch (error) {
      this.show(this.groups);
      showProblem(messageOf(error));
    }
  }

  private remember(text: string | null): void {
    this.chosen = text;
    withStorage((storage) =>
      text === null ? storage.removeItem(storageKey) : storage.setItem(storageKey, text),
    );
    // Otherwise a reload would bring the link's settings back.
    if (location.hash) history.replaceState(null, "", location.pathname + location.search);
  }

  private show(groups: DialGroup[]): void {
    this.groups = groups;
    for (const dial of groups.flatMap((group) => group.dials)) this.rows.get(dial.field)?.(dial);
    this.onChange();
  }

  private build(groups: DialGroup[], presets: string[]): void {
    find("presets", HTMLElement).append(
      ...presets.map((name, index) =>
        make("button", { onclick: () => this.change(() => this.engine.ask("preset", { index })) }, name),
      ),
    );
    find("dials", HTMLElement).append(
      ...groups.map(({ name, dials }, index) =>
        make(
          "details",
          { open: index < 2 },
          make("summary", {}, name),
          ...dials.map((dial) => this.rowOf(dial)),
        ),
      ),
    );
  }

  private rowOf({ field, label, help, control, choices }: Dial): HTMLElement {
    const tune = (value: number): void => this.change(() => this.engine.ask("tune", { field, value }));
    const reading = make("span", { className: "reading" });
    let widget: HTMLInputElement | HTMLSelectElement;
    if (control === "choice") {
      const select = (widget = make("select", {}, ...choices.map((choice) => new Option(choice))));
      select.onchange = () => tune(select.selectedIndex);
      this.rows.set(field, ({ value }) => (select.selectedIndex = value));
    } else if (control === "switch") {
      const box = (widget = make("input", { type: "checkbox" }));
      box.onchange = () => tune(Number(box.checked));
      this.rows.set(field, ({ value }) => (box.checked = value !== 0));
    } else {
      const slider = (widget = make("input", { type: "range" }));
      slider.oninput = () => tune(slider.valueAsNumber);
      this.rows.set(field, ({ low, high, step, value, unit }) => {
        Object.assign(slider, { min: low, max: high, step, value });
        slider.style.setProperty("--filled", `${(100 * (value - low)) / (high - low)}%`);
        reading.textContent = slider.ariaValueText = `${Number(value.toPrecision(3))} ${unit}`.trim();
      });
    }
    widget.id = `dial-${field}`;
    widget.setAttribute("aria-describedby", `help-${field}`);
    return make(
      "div",
      { className: `dial ${control}` },
      make("label", { htmlFor: widget.id, title: field }, label),
      reading,
      widget,
      make("p", { id: `help-${field}` }, help),
    );
  }
}
