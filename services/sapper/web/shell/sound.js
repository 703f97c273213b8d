/**
 * Sounds for the page's game, made of plain tones. Each only repeats what the board shows.
 * @import { Game } from "../rules/game.js"
 * @import { App } from "./app.js"
 * @typedef {[wave: OscillatorType, fromHz: number, toHz: number, startS: number, lastsS: number]} Tone
 */
import { indexOf } from "../rules/grid.js";

const VOLUME = 0.16;
const SILENCE = 0.001;
const ATTACK_S = 0.004;

/** @satisfies {Record<string, Tone[]>} */
const SOUNDS = {
  dig: [["triangle", 520, 380, 0, 0.05]],
  opening: [["triangle", 330, 740, 0, 0.16]],
  flag: [["sine", 700, 1050, 0, 0.07]],
  unflag: [["sine", 900, 560, 0, 0.07]],
  strike: [["sawtooth", 190, 80, 0, 0.25]],
  lost: [
    ["sawtooth", 150, 35, 0, 0.6],
    ["square", 95, 30, 0.02, 0.5],
  ],
  won: [523, 659, 784, 1047].map((hz, n) => ["triangle", hz, hz, 0.09 * n, 0.35]),
};

/** @type {(game: Game, before: Game) => keyof typeof SOUNDS | null} Null for a press with no effect. */
export function soundOf(game, before) {
  if (game.status === "won" || game.status === "lost") return game.status;
  if (game.strikes > before.strikes) return "strike";
  if (game.opened.length > 0)
    return game.opened.some((index) => game.counts[index] === 0) ? "opening" : "dig";
  const index = indexOf(game, game.moves[game.moves.length - 1]);
  if (game.tiles[index] === before.tiles[index]) return null;
  return game.tiles[index] === "flagged" ? "flag" : "unflag";
}

/** @type {(audio: AudioContext, tone: Tone) => void} */
function playTone(audio, [type, fromHz, toHz, startS, lastsS]) {
  const start = audio.currentTime + startS;
  const tone = new OscillatorNode(audio, { type });
  const envelope = new GainNode(audio);
  const { gain } = envelope;
  tone.connect(envelope).connect(audio.destination);
  tone.frequency.setValueAtTime(fromHz, start).exponentialRampToValueAtTime(toHz, start + lastsS);
  gain.setValueAtTime(SILENCE, start).linearRampToValueAtTime(VOLUME, start + ATTACK_S);
  gain.exponentialRampToValueAtTime(SILENCE, start + lastsS);
  tone.start(start);
  tone.stop(start + lastsS);
}

/** @param {App} app */
export function startSound({ store: { settings }, table }) {
  // Opening the device takes longer than a frame, so no move should have to.
  let audio = settings.get("sound") ? new AudioContext() : null;
  /** @param {keyof typeof SOUNDS | null} name */
  function play(name) {
    // Before the player's first press a browser holds tones back, and would play them all later.
    if (!name || !settings.get("sound") || !navigator.userActivation.hasBeenActive) return;
    audio ??= new AudioContext();
    audio.resume().catch(console.debug);
    for (const tone of SOUNDS[name]) playTone(audio, tone);
  }
  table.on("move", ({ game }, before) => play(soundOf(game, before)));
  let wasOn = settings.get("sound");
  settings.on("change", () => {
    if (!wasOn && document.hasFocus()) play("flag");
    wasOn = settings.get("sound");
    if (!wasOn) audio?.suspend();
  });
}
