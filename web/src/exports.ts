// Taking the result away.
import { find, make } from "./dom";
import type { Engine } from "./engine";
import type { Feel } from "./feel";
import type { Levels } from "./levels";
import { tell } from "./notices";

function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: "text/plain" }));
  make("a", { href, download: name }).click();
  // The browser reads it a moment later.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** The text is shown as well, since a browser may keep the clipboard from the page. */
async function copy(what: string, text: string): Promise<void> {
  const shown = find("copied", HTMLTextAreaElement);
  shown.value = text;
  shown.hidden = false;
  try {
    await navigator.clipboard.writeText(text);
    tell(`Copied the ${what}`);
  } catch {
    tell(`The ${what} is under Take it away, ready to copy`);
  }
}

export function connectExports(engine: Engine, feel: Feel, levels: Levels): void {
  const actions: Record<string, () => unknown> = {
    "copy-cpp": () => copy("C++", engine.ask("export", { what: "cpp" })),
    "copy-link": () => copy("link", feel.link()),
    "save-settings": () => download("settings.txt", engine.ask("export", { what: "settings" })),
    "save-rules": () => download("rules.txt", levels.rules()),
    "save-recording": () => download("recording.json", engine.ask("export", { what: "recording" })),
  };
  for (const [id, action] of Object.entries(actions)) find(id, HTMLButtonElement).onclick = action;
}
