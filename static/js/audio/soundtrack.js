/**
 * Schedules a shot's sounds in time with its playback.
 * @import { Point } from "../board/state/protocol.js"
 * @import { RecordingPlayer } from "../board/playback/recording-player.js"
 * @import { Recording } from "./score.js"
 * @import { Sound } from "./sound-catalogue.js"
 *
 * @typedef {{recording: Recording, time: number, pace: number}} Moment `time` is seconds since the hit
 * @typedef {(sounds: Sound[]) => () => void} Output schedules them, and returns how to call off the rest
 */
import { LEAD_IN, SLOW } from "../board/playback/recording-player.js";
import { scoreOf } from "./score.js";

/** Seconds by which a sound may be late, and still be played. */
const GRACE = 0.06;
/** Slow motion is lower, but not by the two octaves that would turn a click into a thud. */
const SLOW_PITCH = 0.7;

/** @param {RecordingPlayer | null} recordingPlayer @returns {Moment | null} */
export function momentOf(recordingPlayer) {
  const recording =
    recordingPlayer?.playing && recordingPlayer.takes[recordingPlayer.role]?.recording;
  return recording
    ? { recording, time: recordingPlayer.time - LEAD_IN, pace: recordingPlayer.slow ? SLOW : 1 }
    : null;
}

/** Keeps the sound with the picture. All that is left of a shot is scheduled at once, so a slow frame delays nothing. */
export class Soundtrack {
  /** @type {Moment | null} */
  #last = null;
  #callOff = () => {};

  /** @param {Output} output @param {() => (point: Point) => number} panning as the table is seen now */
  constructor(output, panning) {
    this.output = output;
    this.panning = panning;
  }

  /** Call it whenever the picture may have started, stopped or changed pace. @param {Moment | null} moment */
  follow(moment) {
    const last = this.#last;
    this.#last = moment;
    const goesOn = moment && last?.recording === moment.recording && last.time <= moment.time;
    if (goesOn && last.pace === moment.pace) return;
    this.#callOff();
    this.#callOff = () => {};
    if (!moment) return;
    const { recording, time, pace } = moment;
    const sounds = scoreOf(recording, this.panning())
      .filter(({ at }) => at >= time - (goesOn ? 0 : GRACE * pace))
      .map(({ at, rate = 1, ...sound }) => ({
        ...sound,
        at: Math.max(0, at - time) / pace,
        rate: pace < 1 ? rate * SLOW_PITCH : rate,
      }));
    this.#callOff = this.output(sounds);
  }
}
