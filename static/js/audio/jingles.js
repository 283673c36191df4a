/**
 * The jingle and the vibration for each sound event, such as a win or a foul.
 * @import { SoundEvent } from "./sound-events.js"
 * @import { Sound } from "./sound-catalogue.js"
 *
 * @typedef {object} Jingle
 * @property {Sound[]} sounds
 * @property {number[]} buzz milliseconds, on and off by turns
 * @property {number} [duckFor] seconds for which the radio makes way
 */
import { note } from "./instruments.js";

/** Seconds that the radio has in which to duck. */
const BREATH = 0.15;

/**
 * @param {Parameters<typeof note>[0]} voice @param {number[]} pitches
 * @param {number} step seconds @param {number} gain @param {number} [from] seconds
 */
const run = (voice, pitches, step, gain, from = BREATH) =>
  pitches.map((pitch, index) => note(voice, pitch, from + index * step, gain));

/** One side of the room is the other at a different pace. @param {Sound["voice"]} voice @param {number} gain @returns {Sound[]} */
const crowd = (voice, gain) =>
  [-1, 1].map((side) => ({
    voice,
    gain,
    at: 0.35 + 0.04 * side,
    pan: 0.7 * side,
    rate: 1 + 0.06 * side,
  }));

/** @type {Record<SoundEvent, Jingle>} */
export const JINGLES = {
  turn: { sounds: run("marimba", [76, 81], 0.12, 0.2, 0), buzz: [25, 70, 25] },
  foul: { sounds: run("marimba", [58, 55], 0.15, 0.22, 0), buzz: [90] },
  solved: {
    sounds: [...run("vibes", [72, 76, 79], 0.09, 0.13), ...crowd("applause", 0.16)],
    buzz: [30, 60, 60],
    duckFor: 3,
  },
  rack_won: {
    sounds: [...run("vibes", [67, 72, 76, 79], 0.1, 0.13), ...crowd("applause", 0.28)],
    buzz: [30, 60, 60],
    duckFor: 3.5,
  },
  rack_lost: {
    sounds: [...run("keys", [67, 63, 60], 0.18, 0.13), ...crowd("applause", 0.12)],
    buzz: [140],
    duckFor: 3,
  },
  won: {
    sounds: [
      ...run("vibes", [67, 72, 76, 79, 84], 0.11, 0.12),
      ...run("keys", [48, 55, 64, 67, 74], 0.012, 0.07, BREATH + 0.44),
      ...crowd("cheer", 0.2),
      ...crowd("applause", 0.34),
    ],
    buzz: [40, 60, 40, 60, 140],
    duckFor: 4,
  },
  lost: {
    sounds: [
      ...run("keys", [67, 65, 63], 0.22, 0.11),
      ...run("keys", [48, 55, 60], 0.015, 0.08, BREATH + 0.66),
      ...crowd("groan", 0.16),
    ],
    buzz: [200],
    duckFor: 3,
  },
};
