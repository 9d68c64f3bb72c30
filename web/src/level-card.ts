// The controls that say how a level is read: which file, which level, and each layer's role.
import { find, make } from "./dom";
import type { Contents, Layer } from "./protocol";
import type { Source } from "./source";

const roles = ["solid", "one-way", "ladder", "water", "hazard", "start", "goal", "pickup", "nothing"];

/** What a change does to the character. */
export type Change = "anotherLevel" | "sameLevel";
type Reopen = (source: Source, change: Change) => void;

export function showLevelCard(source: Source, { layers, levelNames }: Contents, reopen: Reopen): void {
  showChoice("file-choice", source.levels, source.file, (file) =>
    reopen({ ...source, file, level: "" }, "anotherLevel"),
  );
  showChoice("level-choice", levelNames, source.level, (level) =>
    reopen({ ...source, level }, "anotherLevel"),
  );

  const tileSize = find("tile-size", HTMLInputElement);
  tileSize.valueAsNumber = source.tileSize;
  tileSize.onchange = () => reopen({ ...source, tileSize: Number(tileSize.value) }, "anotherLevel");
  find("map-options", HTMLElement).hidden = layers.length === 0;
  find("no-layers", HTMLElement).hidden = layers.length > 0;

  // The list is made anew, and someone who works by keyboard must not lose their place.
  const focused = document.activeElement?.id ?? "";
  find("layers", HTMLElement).replaceChildren(
    ...layers.map((layer, index) => rowOf(layer, index, source, reopen)),
  );
  if (focused.startsWith("layer-")) document.getElementById(focused)?.focus();
}

function showChoice(id: string, names: string[], current: string, choose: (name: string) => void): void {
  const select = find(id, HTMLSelectElement);
  select.replaceChildren(...names.map((name) => new Option(name, name, false, name === current)));
  select.onchange = () => choose(select.value);
  find(`${id}-row`, HTMLElement).hidden = names.length < 2;
}

function rowOf(layer: Layer, index: number, source: Source, reopen: Reopen): HTMLElement {
  const select = make("select", { id: `layer-${index}` }, new Option("automatic", ""));
  select.append(...roles.map((role) => new Option(role, role, false, role === source.roles.get(layer.name))));
  select.onchange = () => {
    const chosen = new Map(source.roles).set(layer.name, select.value);
    if (select.value === "") chosen.delete(layer.name);
    reopen({ ...source, roles: chosen }, "sameLevel");
  };
  const tags = layer.roles.map(({ role, count }) =>
    make("span", { className: `role ${role}` }, `${count} ${role}`),
  );
  return make(
    "li",
    {},
    make("label", { htmlFor: select.id }, layer.name || "(no name)"),
    select,
    make("small", {}, ...(tags.length > 0 ? tags : ["empty"])),
  );
}
