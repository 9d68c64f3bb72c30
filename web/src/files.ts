// The files that the user has handed over, and which of them is which.

/** By path, from the folder that was dropped or chosen. */
export type Files = Map<string, Blob>;

export function nameOf(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1);
}

export function filesOfList(list: FileList): Files {
  return new Map([...list].map((file) => [file.webkitRelativePath || file.name, file]));
}

type Droppable = DataTransferItem & { getAsFileSystemHandle?: () => Promise<FileSystemHandle | null> };

/** Chromium refuses `filesOfEntries` to a page on file://, and other browsers have no handles. */
export async function filesOfDrop(drop: DataTransfer): Promise<Files> {
  const items: Droppable[] = [...drop.items];
  const entries = items.map((item) => item.webkitGetAsEntry()).filter((entry) => entry !== null);
  if (!entries.some((entry) => entry.isDirectory)) return filesOfList(drop.files);
  const handles = await Promise.all(items.map(async (item) => item.getAsFileSystemHandle?.()));
  const found = handles.filter((handle) => !!handle);
  return found.length > 0 ? filesOfHandles(found) : filesOfEntries(entries);
}

async function filesOfHandles(handles: FileSystemHandle[]): Promise<Files> {
  const files: Files = new Map();
  const waiting = handles.map((handle) => ({ handle, path: handle.name }));
  // The list grows as each folder is read.
  for (const { handle, path } of waiting) {
    if (handle instanceof FileSystemFileHandle) files.set(path, await handle.getFile());
    if (!(handle instanceof FileSystemDirectoryHandle) || handle.name.startsWith(".")) continue;
    for await (const child of handle.values()) waiting.push({ handle: child, path: `${path}/${child.name}` });
  }
  return files;
}

async function filesOfEntries(entries: FileSystemEntry[]): Promise<Files> {
  const files: Files = new Map();
  for (const entry of entries) {
    if (entry.name.startsWith(".")) continue;
    if (entry.isFile) {
      const file = await new Promise<File>((use, fail) => (entry as FileSystemFileEntry).file(use, fail));
      files.set(entry.fullPath.slice(1), file);
      continue;
    }
    const reader = (entry as FileSystemDirectoryEntry).createReader();
    const readSome = (): Promise<FileSystemEntry[]> =>
      new Promise((use, fail) => reader.readEntries(use, fail));
    for (let some = await readSome(); some.length > 0; some = await readSome()) entries.push(...some);
  }
  return files;
}

/** Those to open first come first. */
const levelKinds = ["project", "map", "world", "scenario", "projectLevel"] as const;
type Kind = (typeof levelKinds)[number] | "settings" | "rules" | "other";

async function kindOf(path: string, file: Blob): Promise<Kind> {
  const extension = /\.([^./]+)$/.exec(path)?.[1]?.toLowerCase() ?? "";
  if (extension === "ldtk") return "project";
  if (extension === "ldtkl") return "projectLevel";
  if (extension === "world") return "world";
  if (extension === "tmx" || extension === "tmj") return "map";
  if (!["json", "xml", "txt", "rules", "settings", "cfg", "ini", ""].includes(extension)) return "other";
  const text = await file.slice(0, 1 << 26).text();
  if (/^\s*foothold settings/m.test(text)) return "settings";
  if (/^\s*foothold rules/m.test(text)) return "rules";
  if (/"defs"\s*:/.test(text)) return "project";
  if (/"layers"\s*:|<map\s/.test(text)) return "map";
  if (/"(shapes|bodies|spawns|character)"\s*:/.test(text)) return "scenario";
  if (extension === "json" || extension === "xml" || path.includes("/")) return "other";
  // Both kinds of text may lack their first line.
  if (/^\s*(solid|one.?way|ladder|water|hazard|start|goal|pickup|nothing)\b.*=/im.test(text)) return "rules";
  return /^\s*\w+\s*=/m.test(text) ? "settings" : "other";
}

export interface Sorted {
  levels: string[];
  settings: string | undefined;
  rules: string | undefined;
}

export async function sortOut(files: Files): Promise<Sorted> {
  const kinds = new Map<string, Kind>();
  for (const [path, file] of files) kinds.set(path, await kindOf(path, file));
  const ofKind = (kind: Kind): string[] =>
    [...kinds.keys()]
      .filter((path) => kinds.get(path) === kind)
      .sort((a, b) => a.localeCompare(b, "en", { numeric: true }));
  return { levels: levelKinds.flatMap(ofKind), settings: ofKind("settings")[0], rules: ofKind("rules")[0] };
}

/**
 * The file that a level means by `wanted`. Files that are dropped together lose their folders, so it is the one
 * whose path ends most like it. Of two that are equally like it, neither is.
 */
export function bestMatch(files: Files, wanted: string): Blob | undefined {
  if (files.has(wanted)) return files.get(wanted);
  const partsOf = (path: string): string[] => path.normalize().toLowerCase().split("/").reverse();
  const wantedParts = partsOf(wanted);
  const scoreOf = (path: string): number =>
    [...partsOf(path), null].findIndex((part, i) => part !== wantedParts[i]);
  const [best, second] = [...files]
    .map(([path, file]) => ({ file, score: scoreOf(path) }))
    .sort((a, b) => b.score - a.score);
  return best && best.score > (second?.score ?? 0) ? best.file : undefined;
}
