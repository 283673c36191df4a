/** Measures the pointer's speed for a flick stroke. */

import { clamp } from "../state/vectors.js";

/** Milliseconds over which a speed is measured. */
const SPAN = 60;
/** Milliseconds without movement, after which a pointer has stopped. */
export const REST = 80;
/** A resting pointer sends no events, so its first step is taken to have lasted this long. */
const FIRST_STEP = 16;

/**
 * How fast a pointer is moving along a line. It measures distance over a fixed span of the events'
 * own time, so the answer does not depend on how many events or frames there were.
 */
export class FlickSpeed {
  /** @type {{time: number, place: number}[]} oldest first */
  #trail = [{ time: Number.NEGATIVE_INFINITY, place: 0 }];

  /** @param {number} place CSS pixels from the start @param {number} time milliseconds */
  note(place, time) {
    const last = this.#trail[this.#trail.length - 1];
    // A release repeats the last place a moment later, which is not a slowing down.
    if (place === last.place) return;
    if (time - last.time > REST) this.#trail = [{ time: time - FIRST_STEP, place: last.place }];
    this.#trail.push({ time, place });
    while (this.#trail[1].time <= time - SPAN) this.#trail.shift();
  }

  /** CSS pixels a second. @param {number} now milliseconds */
  speedAt(now) {
    const last = this.#trail[this.#trail.length - 1];
    if (now - last.time > REST) return 0;
    const [before, after] = this.#trail;
    const share = clamp((last.time - SPAN - before.time) / (after.time - before.time), 0, 1);
    const from = before.place + share * (after.place - before.place);
    return (1000 * (last.place - from)) / SPAN;
  }
}
