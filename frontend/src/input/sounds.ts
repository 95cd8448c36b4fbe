import { settings } from "../state/settings";
import type { Playable } from "./playable";

const LOUDNESS = 0.06;
const SILENCE = 0.0001;

/** Notes in hertz, one after another, and how long each rings. */
const SOUNDS = {
  open: { notes: [660], seconds: 0.05 },
  mark: { notes: [440, 587], seconds: 0.06 },
  clear: { notes: [392], seconds: 0.06 },
  won: { notes: [523, 659, 784, 1047], seconds: 0.25 },
  lost: { notes: [196, 147, 98], seconds: 0.3 },
};

let audio: AudioContext | undefined;

/** Synthesized, so that there is no file to wait for. */
export function playSound(name: keyof typeof SOUNDS) {
  if (!settings.peek().sounds) return;
  audio ??= new AudioContext();
  // Phones suspend it during a call, or when the page is hidden.
  void audio.resume();
  const { notes, seconds } = SOUNDS[name];
  for (const [index, frequency] of notes.entries()) {
    const begins = audio.currentTime + (index * seconds) / 2;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(LOUDNESS, begins);
    volume.gain.exponentialRampToValueAtTime(SILENCE, begins + seconds);
    tone.connect(volume).connect(audio.destination);
    tone.start(begins);
    tone.stop(begins + seconds);
  }
}

/** The same game, with a sound for each gesture that makes a move. */
export const withSounds = (game: Playable): Playable => ({
  preview: (intent, cell) => game.preview(intent, cell),
  resolve: (intent, cell) => game.resolve(intent, cell),
  openRest: (cells, mines) => game.openRest(cells, mines),
  act(intent, cell) {
    const action = game.resolve(intent, cell);
    game.act(intent, cell);
    if (action === "reveal" || action === "chord") playSound("open");
    else if (action) playSound(action === "clear" ? "clear" : "mark");
  },
});
