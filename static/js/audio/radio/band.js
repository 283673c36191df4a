/**
 * The radio's player for generated music.
 * @import { Channel, Speakers } from "../speakers.js"
 */
import { compose } from "./composer.js";
import { STATIONS } from "./stations.js";

/** Seconds of music that are scheduled ahead; a hidden tab's timers fire only once a second. */
const AHEAD = 2.5;
/** Milliseconds between looks at the clock. */
const TICK = 500;
/** Milliseconds in which all that is scheduled rings out. A source cut off sooner may never end, or be freed. */
const RING_OUT = 15_000;

/** Plays the generated stations, a tune from each in turn. */
export class Band {
  #index = Math.floor(Math.random() * STATIONS.length);
  #volume = 0;
  #timer = 0;
  /** @type {Channel | null} */
  #channel = null;

  /** @param {Speakers} speakers @param {() => void} changed called with each new tune */
  constructor(speakers, changed) {
    this.speakers = speakers;
    this.changed = changed;
  }

  get station() {
    return STATIONS[this.#index];
  }

  start() {
    const { context } = this.speakers;
    // Each tune has a channel of its own, so that stopping it silences what was scheduled.
    const channel = this.speakers.channel(this.#volume);
    this.#channel = channel;
    this.#index = (this.#index + 1) % STATIONS.length;
    const { bars, barLength } = compose(this.station, Math.random);
    let due = 0;
    const keepUp = () => {
      if (bars.length === 0 && context.currentTime > due) return this.next();
      while (bars.length > 0 && due < context.currentTime + AHEAD) {
        due = Math.max(due, context.currentTime + 0.2);
        channel.play(bars.shift() ?? [], due);
        due += barLength;
      }
    };
    this.#timer = setInterval(keepUp, TICK);
    keepUp();
    this.changed();
  }

  next() {
    this.stop();
    this.start();
  }

  stop() {
    const channel = this.#channel;
    clearInterval(this.#timer);
    channel?.turnTo(0);
    setTimeout(() => channel?.fader.disconnect(), RING_OUT);
    this.#channel = null;
  }

  /** @param {number} volume */
  turnTo(volume) {
    this.#volume = volume;
    this.#channel?.turnTo(volume);
  }
}
