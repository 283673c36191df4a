/**
 * Synthesised impacts of cue, balls, cushions and pockets. Modes are hertz, decay and amplitude.
 * @import { Chance, Wave } from "./waves.js"
 */
import { hiss, ring, silence } from "./waves.js";

/**
 * Phenolic balls ring only above hearing. What is heard is the pulse of a contact that lasts about
 * 0.2 ms, so these modes are broad and die within a few cycles: any longer and they would beep.
 */
const RESIN = [
  [1250, 0.0035, 0.25],
  [2350, 0.0026, 0.7],
  [3150, 0.003, 1],
  [4300, 0.002, 0.7],
  [6400, 0.0007, 0.4],
];
const RUBBER = [
  [125, 0.016, 0.55],
  [205, 0.013, 1],
  [335, 0.01, 0.9],
  [540, 0.007, 0.7],
  [880, 0.004, 0.4],
];
const WOOD = [
  [240, 0.014, 0.7],
  [470, 0.011, 1],
  [830, 0.007, 0.7],
  [1480, 0.004, 0.5],
];

/** @param {Wave} wave @param {Chance} chance @param {number} [at] @param {number} [gain] */
function click(wave, chance, at = 0, gain = 1) {
  ring(wave, RESIN, at, gain);
  // The pulse comes back off the slate, a ball's width later.
  ring(wave, RESIN, at + 0.00017, 0.3 * gain);
  return hiss(wave, chance, { hertz: 3200, q: 0.8, decay: 0.0045, gain: 0.7 * gain, at });
}

/** @param {Wave} wave @param {Chance} chance @param {number[][]} modes @param {number} [at] @param {number} [gain] */
function addImpact(wave, chance, modes, at = 0, gain = 1) {
  const [hertz, decay] = modes[2];
  ring(wave, modes, at, gain);
  return hiss(wave, chance, { hertz: 1.5 * hertz, q: 0.7, decay, gain: 0.7 * gain, at });
}

/** @satisfies {Record<string, (chance: Chance) => Wave>} */
export const IMPACTS = {
  ball: (chance) => click(silence(0.05), chance),
  cushion: (chance) => addImpact(silence(0.16), chance, RUBBER),
  obstacle: (chance) => click(addImpact(silence(0.1), chance, WOOD), chance, 0, 0.35),
  slate: (chance) => click(addImpact(silence(0.12), chance, RUBBER), chance, 0, 0.6),

  /** A leather tip stays on the ball for over a millisecond, and the shaft answers. */
  cue(chance) {
    const shaft = [
      [170, 0.016, 0.45],
      [560, 0.008, 0.8],
      [980, 0.006, 1],
      [1650, 0.004, 0.7],
      [2600, 0.002, 0.4],
    ];
    return addImpact(silence(0.12), chance, shaft);
  },

  /** It slaps the leather, lands, and rolls until it meets the other balls. */
  pocket(chance) {
    const wave = addImpact(silence(0.7), chance, RUBBER, 0, 0.6);
    hiss(wave, chance, { hertz: 1100, decay: 0.012, gain: 0.7 });
    addImpact(wave, chance, WOOD, 0.14, 0.6);
    addImpact(wave, chance, RUBBER, 0.14, 0.7);
    addImpact(wave, chance, WOOD, 0.235, 0.25);
    hiss(wave, chance, { hertz: 260, q: 2, decay: 0.1, gain: 0.5, at: 0.2, attack: 0.08 });
    click(wave, chance, 0.41, 0.2);
    return click(wave, chance, 0.47, 0.07);
  },

  /** It falls to the floor, and bounces. */
  off_table(chance) {
    const wave = silence(1.3);
    for (let [at, gain] = [0.4, 1]; gain > 0.1; [at, gain] = [at + 0.34 * gain, gain * 0.6])
      click(addImpact(wave, chance, WOOD, at, gain), chance, at, 0.3 * gain);
    return wave;
  },

  portal: (chance) =>
    hiss(silence(0.45), chance, { hertz: 450, to: 5000, q: 6, decay: 0.08, attack: 0.1, gain: 1 }),

  blast(chance) {
    const wave = ring(silence(1.2), [[52, 0.16, 1]]);
    hiss(wave, chance, { hertz: 1500, q: 0.5, decay: 0.03, gain: 1 });
    return hiss(wave, chance, { hertz: 260, to: 60, q: 0.6, decay: 0.2, gain: 1.4 });
  },
};
