/** The radio's audio player, for streamed songs. */

/** Seconds for which a song may fail to start, or to go on. */
const TIMEOUT_S = 15;
/** Milliseconds between the steps of a change of volume, and the share of the way that each goes. */
const [STEP, STRIDE] = [25, 0.35];

/** Whether the volume is left to the device's own buttons, as on an iPhone. */
export async function ignoresVolume() {
  const probe = Object.assign(new Audio(), { volume: 0.5 });
  // Safari may take the value at first, and put it back a moment later.
  await new Promise((resolve) => setTimeout(resolve));
  const selector = ":volume-locked";
  return probe.volume !== 0.5 || (CSS.supports(`selector(${selector})`) && probe.matches(selector));
}

/**
 * Plays a stream on an audio element. Web Audio would hear only silence from a site that does not
 * share its files by CORS. There is one element, since Safari's leave to play belongs to it.
 */
export class AudioPlayer {
  #audio = new Audio();
  #volume = 0;
  #fading = 0;
  #watchdog = 0;
  /** Tells whoever is waiting whether the stream is playing. @type {(plays: boolean) => void} */
  #settle = () => {};
  #isBlocked = false;

  constructor() {
    const audio = this.#audio;
    audio.volume = 0;
    audio.onended = audio.onerror = () => this.#settle(false);
    audio.onwaiting = () => this.#watch();
    audio.onpause = () => audio.paused && clearTimeout(this.#watchdog);
    audio.onplaying = () => clearTimeout(this.#watchdog);
    for (const type of ["pointerup", "touchend", "keydown"])
      window.addEventListener(type, () => this.#isBlocked && this.#play(), { capture: true });
  }

  /** @param {string} stream @returns {Promise<boolean>} whether it plays, or will at the next gesture */
  start(stream) {
    this.#audio.src = stream;
    const outcome = this.ended();
    const settle = this.#settle;
    this.#play().then(settle);
    return outcome.then((plays) => {
      if (!plays && settle === this.#settle) this.stop();
      return plays;
    });
  }

  /** Settles when the stream ends, breaks, stalls or is stopped. @returns {Promise<boolean>} */
  ended() {
    return new Promise((settle) => {
      this.#settle = settle;
    });
  }

  stop() {
    clearTimeout(this.#watchdog);
    this.#isBlocked = false;
    this.#settle(false);
    // This ends the download too.
    this.#audio.removeAttribute("src");
    this.#audio.load();
  }

  /** @param {number} volume @param {boolean} isMuted which even an iPhone obeys */
  turnTo(volume, isMuted) {
    const audio = this.#audio;
    audio.muted = isMuted;
    if (volume === this.#volume) return;
    this.#volume = volume;
    clearInterval(this.#fading);
    let gap = audio.volume - volume;
    this.#fading = setInterval(() => {
      gap = Math.abs(gap) < 0.005 || document.hidden ? 0 : gap * (1 - STRIDE);
      audio.volume = volume + gap;
      if (gap === 0) clearInterval(this.#fading);
    }, STEP);
  }

  async #play() {
    this.#isBlocked = false;
    this.#watch();
    try {
      await this.#audio.play();
      return true;
    } catch (error) {
      if (/** @type {Error} */ (error).name !== "NotAllowedError") return false;
      clearTimeout(this.#watchdog);
      this.#isBlocked = true;
      return true;
    }
  }

  #watch() {
    clearTimeout(this.#watchdog);
    this.#watchdog = setTimeout(() => this.#settle(false), 1000 * TIMEOUT_S);
  }
}
