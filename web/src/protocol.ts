// The engine's calls. src/tools/web has the other side.

export type Point = [x: number, y: number];

export interface Held {
  run: number;
  climb: number;
  jump: boolean;
  down: boolean;
  dash: boolean;
  grab: boolean;
  rewind: boolean;
}

export type Toggle = "pause" | "overlay" | "wholeLevel" | "tour";
export type Command = Toggle | "step" | "restart";

export interface Dial {
  field: string;
  label: string;
  help: string;
  control: "slider" | "switch" | "choice";
  unit: string;
  low: number;
  high: number;
  step: number;
  choices: string[];
  value: number;
}

export interface DialGroup {
  name: string;
  dials: Dial[];
}

export interface Layer {
  name: string;
  roles: { role: string; count: number }[];
}

/** What a level's file holds. A scenario has none of either. */
export interface Contents {
  layers: Layer[];
  levelNames: string[];
}

export interface Opened extends Contents {
  name: string;
  hasInputs: boolean;
  hasOwnSettings: boolean;
  presets: string[];
  groups: DialGroup[];
}

export interface Batch {
  mark: "lines" | "polygons" | "outlines" | "dots";
  colour: string;
  width: number;
  opacity: number;
  fillOpacity: number;
  paths: number;
}

export interface Picture {
  background: string;
  batches: Batch[];
  captions: { at: Point; text: string; colour: string }[];
  /** Of the paths in the engine's memory: for each, its count of points, and then their x and y. */
  address: number;
}

export interface Frame {
  picture: Picture;
  readout: string;
  overlay: string;
  news: string;
  active: Record<Toggle, boolean>;
}

export interface Finding {
  outcome: "pending" | "reached" | "stranded" | "undecided" | "trap";
  name: string;
  remark: string;
  point: Point;
  viewpoint: Point;
}

export interface Findings {
  /** Empty until the check is over. */
  summary: string;
  list: Finding[];
  shading: unknown[];
}

export interface CheckRequest {
  scenario: string;
  settings: string;
}

export interface OpenRequest {
  file: string;
  level: string;
  rulesFile: string;
  tileSize: number;
  keepsPlace: boolean;
}

/** For each call, its request and its answer. */
export interface Calls {
  open: [OpenRequest, Opened];
  frame: [{ seconds: number; size: Point; held: Held }, Frame];
  command: [{ name: Command }, null];
  point: [{ pixel: Point }, null];
  zoom: [{ factor: number }, null];
  place: [{ position: Point }, null];
  tune: [{ field: string; value: number }, DialGroup[]];
  preset: [{ index: number }, DialGroup[]];
  loadFeel: [{ text: string }, DialGroup[]];
  resetFeel: [object, DialGroup[]];
  export: [{ what: "cpp" | "settings" | "feel" | "recording" | "scenario" }, string];
  check: [CheckRequest, Findings];
  show: [{ findings: Findings }, null];
}
