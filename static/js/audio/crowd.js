/**
 * Synthesised sounds of the audience.
 * @import { Chance, Wave } from "./waves.js"
 */
import { band, hiss, RATE, silence } from "./waves.js";

/** Each pair of hands has its own pitch and pace, and tires in its own time. @param {Chance} chance */
function applause(chance) {
  const wave = silence(3.4);
  for (let person = 0; person < 26; person++) {
    const [hertz, beat] = [750 + 1900 * chance() ** 1.5, 0.2 + 0.12 * chance()];
    const [nearness, until] = [0.25 + chance() ** 3, 1.5 + 1.7 * chance()];
    for (let at = 0.4 * chance(); at < until; at += beat * (0.9 + 0.2 * chance())) {
      const gain = nearness * (1 - 0.7 * (at / until) ** 2);
      hiss(wave, chance, { hertz, q: 2, decay: 0.007, gain, at });
    }
  }
  return wave;
}

/**
 * Many throats on one vowel: sawtooth waves and breath, through the vowel's formants.
 * @param {Chance} chance @param {number} seconds @param {number[]} formants hertz
 * @param {(share: number) => number} tune the pitch, as a multiple of the speaking voice's
 */
function voices(chance, seconds, formants, tune) {
  const [wave, block] = [silence(seconds), 240];
  for (let person = 0; person < 22; person++) {
    const hertz = (person % 3 ? 105 : 190) * (1 + 0.5 * chance());
    const [from, to] = [0.15 * chance(), 1 - 0.35 * chance()];
    let [phase, waver] = [chance(), 0];
    for (let start = Math.round(from * wave.length); start < to * wave.length; start += block) {
      const share = Math.max(0, start / wave.length - from) / (to - from);
      waver = 0.95 * waver + 0.03 * (chance() - 0.5);
      const step = (hertz * tune(share) * (1 + waver)) / RATE;
      const level = Math.sin(Math.PI * share ** 0.55);
      for (let index = start; index < Math.min(wave.length, start + block); index++) {
        phase += phase < 1 ? step : step - 1;
        wave[index] += level * (phase - 0.5);
      }
    }
  }
  const mouths = formants.map(() => band(3.5));
  return wave.map((throats, index) => {
    const breath = 3 * (chance() - 0.5) * Math.sin(Math.PI * (index / wave.length) ** 0.6);
    let sample = 0;
    for (let rank = 0; rank < mouths.length; rank++)
      sample += mouths[rank](throats + breath, formants[rank]) / (1 + rank);
    return sample;
  });
}

/** @satisfies {Record<string, (chance: Chance) => Wave>} */
export const CROWD = {
  applause,
  cheer: (chance) =>
    voices(chance, 2.2, [720, 1500, 2600], (share) => 1.7 + 0.5 * Math.sin(Math.PI * share ** 0.6)),
  groan: (chance) => voices(chance, 1.6, [540, 860], (share) => 1.5 - 0.6 * share),
};
