import { signal } from "@preact/signals";
import { deviceStore } from "../lib/storage";

export interface Settings {
  theme: "system" | "light" | "dark";
  look: "modern" | "classic";
  /** The largest cell of a game for speed, in pixels; 0 fills the window. */
  cellSize: number;
  sounds: boolean;
  dimFinished: boolean;
  showImpossible: boolean;
  crosshair: boolean;
  /** "variant" leaves it to each variant's own cycle of marks. */
  questionMarks: "variant" | "on" | "off";
  undo: boolean;
  pressFollows: boolean;
  keysAtPointer: boolean;
  holdMs: number;
  vibrate: boolean;
  hintWarningSeen: boolean;
}

const DEFAULTS: Settings = {
  theme: "system",
  look: "modern",
  cellSize: 0,
  sounds: false,
  dimFinished: true,
  showImpossible: true,
  crosshair: false,
  questionMarks: "variant",
  undo: true,
  pressFollows: false,
  keysAtPointer: false,
  holdMs: 450,
  vibrate: true,
  hintWarningSeen: false,
};

const saved = () => deviceStore.read<Partial<Settings>>("settings");

export const settings = signal<Settings>({ ...DEFAULTS, ...saved() });

export function changeSettings(change: Partial<Settings>) {
  // Only choices are saved, on top of whatever another tab has saved since.
  deviceStore.write("settings", { ...saved(), ...change });
  settings.value = { ...settings.value, ...change };
}
