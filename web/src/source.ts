// A level's files and the way to read them, and opening that in the engine.
import { type Engine, Refusal } from "./engine";
import { bestMatch, type Files } from "./files";
import type { Opened } from "./protocol";

export interface Source {
  files: Files;
  /** Those of the files that can be opened. */
  levels: string[];
  file: string;
  /** One of several in the file. Empty for the first. */
  level: string;
  tileSize: number;
  /** From a file of rules. */
  rules: string;
  /** By layer, where the user has chosen one. */
  roles: Map<string, string>;
}

export function sourceOf(files: Files, levels: string[]): Source {
  return { files, levels, file: levels[0] ?? "", level: "", tileSize: 1, rules: "", roles: new Map() };
}

/** As `parseLevelRules` reads them. */
export function rulesOf({ rules, roles }: Source): string {
  const start = rules || "foothold rules 1\n# ROLE = WHERE:NAME, for what the common names do not cover.\n";
  const chosen = [...roles].map(([layer, role]) => `${role} = layer:"${layer}"\n`);
  return (start.endsWith("\n") ? start : `${start}\n`) + chosen.join("");
}

// The library refuses a longer file, and needs only this much of it to say so.
const mostBytes = (1 << 26) + 1;

/** A folder may be large, so a file is read only when the library asks for it. */
export async function open(engine: Engine, source: Source, keepsPlace: boolean): Promise<Opened> {
  const { files, file, level, tileSize } = source;
  const supplied = new Set<string>();
  const supply = async (path: string): Promise<boolean> => {
    const found = supplied.has(path) ? undefined : bestMatch(files, path);
    supplied.add(path);
    if (found) engine.writeFile(path, new Uint8Array(await found.slice(0, mostBytes).arrayBuffer()));
    return found !== undefined;
  };
  const rulesFile = "the rules";
  try {
    engine.writeFile(rulesFile, rulesOf(source));
    // A Tiled world may name its maps by a pattern.
    for (const path of /\.world$/i.test(file) ? source.levels : [file]) await supply(path);
    for (;;) {
      try {
        return engine.ask("open", { file, level, tileSize, rulesFile, keepsPlace });
      } catch (error) {
        const missing = error instanceof Refusal ? error.help.missingFile : undefined;
        if (!missing || !(await supply(missing))) throw error;
      }
    }
  } finally {
    engine.removeFiles();
  }
}
