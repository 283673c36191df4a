/**
 * Composes a tune in a station's style. Pitches are degrees of the major scale until they are played.
 * @import { Sound, Voice } from "../sound-catalogue.js"
 * @import { Chance } from "../waves.js"
 * @import { Station } from "./stations.js"
 * @typedef {{quaver: number, quavers: number, degree: number}} Note
 */
import { note } from "../instruments.js";
import { oneOf } from "../waves.js";

const MAJOR = [0, 2, 4, 5, 7, 9, 11];
/** Four bars each: the verse, the bridge, or the verse with no melody. */
const FORM = "-AABA-AABBA";
const RHYTHMS = ["x-xxx---", "x--xx-x-", ".xxxx-x-", "x-x-.xx-", "x--x--x-", "..xxx-xx"];
const ENDINGS = ["x-----..", "x-x---..", "x--x---."];
/** The melody's range, in degrees above the key note. */
const [LOWEST, HIGHEST] = [4, 13];
/** @type {Record<string, number>} */
const DRUM_GAINS = { kick: 0.3, brush: 0.16, hat: 0.08, rim: 0.14 };

/** @param {number} degree */
const semitones = (degree) => 12 * Math.floor(degree / 7) + MAJOR[((degree % 7) + 7) % 7];

/** The same note, in the octave that starts at `floor`. @param {number} pitch @param {number} floor */
const above = (pitch, floor) => floor + ((((pitch - floor) % 12) + 12) % 12);

/** @param {string} pattern */
const marksOf = (pattern) =>
  [...pattern.matchAll(/[^.-]-*/g)].map(({ 0: held, index }) => ({
    mark: held[0],
    quaver: index,
    quavers: held.length,
  }));

/** A seventh chord's notes. @param {number} root */
const chordOf = (root) => [0, 2, 4, 6].map((step) => root + step);

/** Whether a note is a semitone above one of the chord's, which jars. @param {number} degree @param {number} root */
const jars = (degree, root) =>
  chordOf(root).some((tone) => above(semitones(degree) - semitones(tone), 0) === 1);

/**
 * Two phrases with one rhythm. Notes that are stressed or held belong to the chord, and the rest step between.
 * @param {number[]} roots @param {Chance} chance @returns {Note[][]} a list for each bar
 */
function melodyOver(roots, chance) {
  const rhythm = oneOf(RHYTHMS, chance);
  const range = Array.from({ length: HIGHEST - LOWEST + 1 }, (_, index) => LOWEST + index);
  let last = oneOf([7, 9, 11], chance);
  return roots.map((root, bar) =>
    marksOf(bar % 2 ? oneOf(ENDINGS, chance) : rhythm).map(({ quaver, quavers }) => {
      const mayPass = quaver % 4 > 0 && quavers < 3;
      const fits = range.filter(
        (degree) =>
          degree !== last &&
          !jars(degree, root) &&
          (mayPass || chordOf(root).some((tone) => (degree - tone) % 7 === 0)),
      );
      const nearest = fits.toSorted((a, b) => Math.abs(a - last) - Math.abs(b - last));
      last = oneOf(nearest.slice(0, 2), chance);
      return { quaver, quavers, degree: last };
    }),
  );
}

/**
 * @param {Station} station @param {Chance} chance
 * @returns {{key: number, barLength: number, bars: Sound[][]}} each sound's time is within its bar
 */
export function compose(station, chance) {
  const key = oneOf([58, 60, 62, 63, 65], chance);
  const beat = 60 / (station.tempo * (0.96 + 0.08 * chance()));
  const [comper, comping] = station.comp;
  /** @param {number} quaver */
  const timeOf = (quaver) => beat * (Math.floor(quaver / 2) + (quaver % 2) * station.swing);
  /** @param {{quaver: number, quavers: number}} mark */
  const lengthOf = ({ quaver, quavers }) => 0.92 * (timeOf(quaver + quavers) - timeOf(quaver));
  /** No hand is exact. @param {number} quaver @param {number} gain @returns {[number, number]} */
  const touch = (quaver, gain) => [
    timeOf(quaver) + 0.008 * chance(),
    gain * (quaver % 2 ? 0.7 : 0.9) * (1 + 0.25 * chance()),
  ];
  /** @param {number} root */
  const voicing = (root) =>
    chordOf(root)
      .map((tone) => above(key + semitones(tone), 53))
      .sort((a, b) => a - b);

  /** @param {number} root @param {number} nextRoot @param {Note[]} melody @returns {Sound[]} */
  function barOf(root, nextRoot, melody) {
    const chord = voicing(root);
    const comp = marksOf(comping).flatMap((each) => {
      const isWhole = each.mark === "x";
      const [at, gain] = touch(each.quaver, isWhole ? 0.13 : 0.2);
      const length = isWhole ? lengthOf(each) : Math.min(2 * beat, 4 * beat - at);
      return (isWhole ? chord : [chord[Number(each.mark) - 1]]).map((pitch, string) => ({
        ...note(comper, pitch, at + 0.009 * string, gain, length),
        pan: -0.3,
      }));
    });
    const bass = marksOf(station.bass).map((each) => {
      const degree = each.mark === "<" ? nextRoot + 1 : root + Number(each.mark) - 1;
      const pitch = above(key + semitones(degree), 34);
      return note("bass", pitch, ...touch(each.quaver, 0.28), lengthOf(each));
    });
    const lead = melody.map((each) => {
      const pitch = key + semitones(each.degree);
      return {
        ...note(station.lead, pitch, ...touch(each.quaver, 0.33), lengthOf(each)),
        pan: 0.25,
      };
    });
    const drums = Object.entries(station.drums).flatMap(([drum, pattern]) =>
      marksOf(pattern).map(({ quaver }) => {
        const [at, gain] = touch(quaver, DRUM_GAINS[drum]);
        return { voice: /** @type {Voice} */ (drum), at, gain, pan: drum === "hat" ? 0.4 : 0 };
      }),
    );
    return [...comp, ...bass, ...lead, ...drums];
  }

  const [verse, bridge] = station.changes.map((changes) => {
    const roots = [...changes].map((chord) => Number(chord) - 1);
    const melody = melodyOver(roots, chance);
    return roots.map((root, bar) => ({ root, melody: melody[bar] }));
  });
  const plan = [...FORM].flatMap((section) => {
    if (section === "-") return verse.map(({ root }) => ({ root, melody: [] }));
    return section === "A" ? verse : bridge;
  });
  const bars = plan.map(({ root, melody }, bar) => barOf(root, plan[bar + 1]?.root ?? 0, melody));
  const home = voicing(0).map((pitch, string) => note(comper, pitch, 0.04 * string, 0.1));
  bars.push([...home, note("bass", above(key, 34), 0, 0.3)]);
  return { key, barLength: 4 * beat, bars };
}
