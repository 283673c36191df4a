/**
 * The colours of the balls, the cloth and the aiming aids.
 * @import { Config } from "../state/protocol.js"
 * @typedef {[number, number, number]} Rgb
 */
import { looks } from "../state/looks.js";
import { preferences } from "../state/preferences.js";

export const GOLD = "#ffd15c";
export const CALLED = "#7fe3ff";
export const WARNING = "#e5352b";
/** @type {Rgb} */
export const IVORY = [250, 246, 232];

const SUITS = ["#f7b80f", "#1750c4", "#dc2620", "#63309c", "#f5701a", "#1f9e2c", "#861f22"];
/** @type {Record<string, string>} */
const NAMED = {
  cue: "#faf6e8",
  red: "#d01a1c",
  yellow: "#f7c91b",
  green: "#0b6e39",
  brown: "#7d451c",
  blue: "#1750c4",
  pink: "#f58ca6",
  black: "#17171a",
};

/** What snooker's colours score, which tells them apart without colour. @type {Record<string, string>} */
const VALUES = { yellow: "2", green: "3", brown: "4", blue: "5", pink: "6", black: "7" };

/** @param {string} hex #rrggbb @returns {Rgb} */
export function rgbOf(hex) {
  const value = Number.parseInt(hex.slice(1), 16);
  return [value >> 16, (value >> 8) & 255, value & 255];
}

/**
 * The same dye under more light or less.
 * @param {string} hex
 * @param {number} light 1 leaves it as it is
 */
export function lit(hex, light, alpha = 1) {
  // Even black cloth shows the lamp, and pale cloth is not burnt out by it.
  const channels = rgbOf(hex).map((channel) =>
    light < 1 ? channel * light : channel + (light - 1) * Math.min(channel + 36, 300 - channel),
  );
  return `rgba(${channels.map(Math.round)},${alpha})`;
}

/** The player's own cloth, or else the table's. @param {Config} config */
export const clothOf = (config) => looks.cloth?.colour ?? config.cloth;

/** Chalk that shows on this cloth. @param {string} cloth @returns {(alpha: number) => string} */
export function chalkOn(cloth) {
  const [red, green, blue] = rgbOf(cloth);
  const pale = 0.3 * red + 0.59 * green + 0.11 * blue > 165;
  return (alpha) => `rgb(${pale ? "20 20 20" : "255 255 255"} / ${alpha})`;
}

/** @param {string} name @returns {{colour: Rgb, striped: boolean, number: string | null}} */
export function ballStyleOf(name) {
  const number = Number(name);
  if (Number.isNaN(number)) {
    const colour = rgbOf(NAMED[name.replace(/\d+$/, "")] ?? NAMED.cue);
    return { colour, striped: false, number: (preferences.ball_values && VALUES[name]) || null };
  }
  return {
    colour: rgbOf(SUITS[(number % 8) - 1] ?? NAMED.black),
    striped: number > 8,
    number: name,
  };
}
