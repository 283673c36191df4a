/**
 * Vibration patterns for a shot, on devices that can vibrate.
 * @import { Sound } from "./sound-catalogue.js"
 */

/** Milliseconds of vibration at full gain. A motor has one strength, so harder is longer. @type {Partial<Record<Sound["voice"], number>>} */
const FELT = { cue: 60, ball: 25, obstacle: 25, pocket: 80, off_table: 80, blast: 200 };
/** Milliseconds; a motor does not get going in less. */
const SHORTEST = 10;
/** Milliseconds of rest without which two pulses would be felt as one. */
const REST = 50;
/** The Vibration API lets a browser cut a long pattern short. */
const MOST_PULSES = 12;

/** A shot as `navigator.vibrate` takes it: milliseconds, on and off by turns. @param {Sound[]} sounds */
export function buzzOf(sounds) {
  const pattern = [0];
  let end = 0;
  for (const { voice, at, gain } of sounds) {
    const [start, length] = [Math.round(1000 * at), Math.round((FELT[voice] ?? 0) * gain)];
    const isTooFaint = length < SHORTEST && voice !== "cue";
    if (isTooFaint || (end > 0 && start < end + REST)) continue;
    const pulse = Math.max(SHORTEST, length);
    pattern.push(start - end, pulse);
    end = start + pulse;
  }
  return pattern.slice(0, 1 + 2 * MOST_PULSES);
}
