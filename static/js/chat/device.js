/**
 * Access to the microphone and the camera.
 * @typedef {"audio" | "video"} Medium
 */
import { declareMicrophone } from "../lib/audio-session.js";

const NAMES = { audio: "microphone", video: "camera" };
const WANTED = {
  audio: { echoCancellation: true, noiseSuppression: true },
  // Small, since the picture is sent to each of the others separately.
  video: { width: { ideal: 320 }, height: { ideal: 240 }, frameRate: { ideal: 15 } },
};

/** @param {string} name @param {unknown} error */
function explain(name, error) {
  const still = "You can still see and hear the others.";
  switch (/** @type {Error} */ (error).name) {
    case "NotAllowedError":
    case "SecurityError":
      return `Permission to use the ${name} was refused. Allow it in the browser’s settings for this site, and try again.`;
    case "NotFoundError":
    case "OverconstrainedError":
      return `No ${name} was found. ${still}`;
    default:
      return `The ${name} would not start. Another program may be using it.`;
  }
}

/** The microphone or the camera. It is held only while it is on. */
export class Device {
  /** @type {MediaStreamTrack | null} */
  track = null;
  /** The browser has yet to hand it over, and may be asking for permission. */
  starting = false;
  /** Why it is not on, though it was asked for. */
  trouble = "";
  #attempt = 0;

  /** @param {Medium} medium @param {() => void} changed */
  constructor(medium, changed) {
    this.medium = medium;
    this.name = NAMES[medium];
    this.changed = changed;
  }

  /** A track is `muted` while the system keeps the device from it, as during a phone call. */
  get on() {
    return this.track?.readyState === "live" && !this.track.muted;
  }

  toggle() {
    return this.track || this.starting ? this.stop() : this.#start();
  }

  stop(trouble = "") {
    this.#attempt++;
    this.track?.stop();
    if (this.medium === "audio") declareMicrophone(false);
    this.track = null;
    this.starting = false;
    this.trouble = trouble;
    this.changed();
  }

  async #start() {
    const devices = globalThis.navigator?.mediaDevices;
    if (!devices) {
      return this.stop(
        `Browsers allow a ${this.name} only on HTTPS, which this site is not using. You can still see and hear the others.`,
      );
    }
    const attempt = ++this.#attempt;
    this.starting = true;
    this.trouble = "";
    this.changed();
    if (this.medium === "audio") declareMicrophone(true);
    try {
      const stream = await devices.getUserMedia({ [this.medium]: WANTED[this.medium] });
      const [track] = stream.getTracks();
      if (attempt === this.#attempt) this.#hold(track);
      else track.stop();
    } catch (error) {
      if (attempt === this.#attempt) this.stop(explain(this.name, error));
    }
  }

  /** @param {MediaStreamTrack} track */
  #hold(track) {
    this.track = track;
    this.starting = false;
    track.onended = () => this.stop(`The ${this.name} was unplugged, or its permission withdrawn.`);
    track.onmute = track.onunmute = () => this.changed();
    this.changed();
  }
}
