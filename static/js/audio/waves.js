/**
 * Synthesis primitives: decaying tones and filtered noise, added into an array of samples.
 * @typedef {Float32Array<ArrayBuffer>} Wave
 * @typedef {() => number} Chance evenly from 0 up to 1
 */

/** Samples a second. */
export const RATE = 48000;
/** Time constants after which a decay is 60 dB down. */
const DIES_IN = 7;

/** The same numbers every time (Lehmer's generator). @param {number} seed @returns {Chance} */
export function seeded(seed) {
  let state = (seed * 2654435761) % 2147483647 || 1;
  return () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
}

/** @template T @param {readonly T[]} items @param {Chance} chance */
export const oneOf = (items, chance) => items[Math.floor(chance() * items.length)];

/** @param {number} seconds @returns {Wave} */
export const silence = (seconds) => new Float32Array(Math.round(seconds * RATE));

/** @param {Wave} wave @param {number} at @param {number} decay */
function spanOf(wave, at, decay) {
  const from = Math.round(at * RATE);
  return [from, Math.min(wave.length, from + Math.round(DIES_IN * decay * RATE))];
}

/**
 * Adds a struck body's modes, each as hertz, seconds to fall to 1/e, and amplitude.
 * @param {Wave} wave @param {number[][]} modes @param {number} [at] seconds @param {number} [gain]
 */
export function ring(wave, modes, at = 0, gain = 1) {
  for (const [hertz, decay, amplitude] of modes) {
    const [from, to] = spanOf(wave, at, decay);
    const [turn, fade] = [(2 * Math.PI * hertz) / RATE, Math.exp(-1 / (decay * RATE))];
    const [cos, sin] = [fade * Math.cos(turn), fade * Math.sin(turn)];
    let [x, y] = [amplitude * gain, 0];
    for (let index = from; index < to; index++) {
      wave[index] += y;
      const next = x * cos - y * sin;
      y = x * sin + y * cos;
      x = next;
    }
  }
  return wave;
}

/** A state-variable band-pass filter, which may be retuned at each sample. @param {number} q */
export function band(q) {
  let [low, middle] = [0, 0];
  /** @param {number} sample @param {number} hertz */
  return (sample, hertz) => {
    const turn = (Math.PI * hertz) / RATE;
    const passed = (middle + turn * (sample - low)) / (1 + turn * (turn + 1 / q));
    low += 2 * turn * passed;
    middle = 2 * passed - middle;
    return passed / q;
  };
}

/**
 * Adds a burst of noise round one pitch, which may glide to another.
 * @param {Wave} wave @param {Chance} chance
 * @param {{hertz: number, decay: number, gain: number, q?: number, at?: number, attack?: number, to?: number}} burst
 */
export function hiss(wave, chance, { hertz, decay, gain, q = 1, at = 0, attack = 0, to = hertz }) {
  const [from, end] = spanOf(wave, at, decay);
  const [filter, fade] = [band(q), Math.exp(-1 / (decay * RATE))];
  // A narrower band passes less of the noise.
  let level = gain * Math.sqrt((q * RATE) / (4 * hertz));
  for (let index = from; index < end; index++) {
    const risen = Math.min(1, (index - from + 1) / (attack * RATE));
    const pitch = hertz + ((to - hertz) * (index - from)) / (end - from);
    wave[index] += risen * level * filter(2 * chance() - 1, pitch);
    level *= fade;
  }
  return wave;
}

/** Brings the peak to 1, and fades the last tenth so that the end cannot click. @param {Wave} wave */
export function finished(wave) {
  let peak = 0;
  for (let index = 0; index < wave.length; index++) peak = Math.max(peak, Math.abs(wave[index]));
  for (let index = 0; index < wave.length; index++)
    wave[index] *= Math.min(1, (10 * (wave.length - 1 - index)) / wave.length) / peak;
  return wave;
}
