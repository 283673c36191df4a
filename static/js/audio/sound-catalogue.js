/**
 * The catalogue of synthesised sounds, by name.
 * @typedef {keyof typeof VOICES} Voice
 *
 * @typedef {object} Sound
 * @property {Voice} voice
 * @property {number} at seconds from the start of whatever it is part of
 * @property {number} gain its peak, where 1 is full scale
 * @property {number} [rate] above 1, it is higher and shorter
 * @property {number} [pan] from -1 on the left to 1 on the right
 * @property {number} [muffle] hertz above which it is cut
 * @property {number} [length] seconds after which it is damped
 */
import { CROWD } from "./crowd.js";
import { IMPACTS } from "./impacts.js";
import { INSTRUMENTS } from "./instruments.js";
import { finished, seeded } from "./waves.js";

export const VOICES = { ...IMPACTS, ...CROWD, ...INSTRUMENTS };

/** @param {Voice} voice */
export const waveOf = (voice) => finished(VOICES[voice](seeded(1)));
