/**
 * The player's preferences, and their defaults.
 * @typedef {"pull" | "slider" | "flick"} StrokeStyle
 *
 * @typedef {object} Preferences
 * @property {StrokeStyle} stroke_style
 * @property {number} sensitivity multiplies every turn of the cue, but not pointing it
 * @property {boolean} guide whether the guide line is drawn
 * @property {boolean} snap whether the aim snaps to a pot, at a table that allows it
 * @property {boolean} left_handed
 * @property {"system" | "dark" | "light"} theme
 * @property {boolean} ball_values whether snooker's colours bear their values
 * @property {boolean} ball_tags whether numbers are written over the balls, from behind the cue
 * @property {"auto" | "top" | "3d" | "2d"} view
 * @property {"club" | "arena" | "dusk" | "neon"} lighting
 * @property {"crouched" | "cue" | "leaning" | "standing"} eye_height
 * @property {boolean} follow_shot whether the 3D camera moves with a shot
 * @property {boolean} sound
 * @property {number} volume
 * @property {boolean} haptics
 * @property {boolean} radio
 * @property {number} radio_volume
 */

/** How the person at this page likes to play. Read it when it is needed: it can change at any time. @type {Preferences} */
export const preferences = {
  stroke_style: "pull",
  sensitivity: 1,
  guide: true,
  snap: true,
  left_handed: false,
  theme: "system",
  ball_values: true,
  ball_tags: false,
  view: "auto",
  lighting: "club",
  eye_height: "leaning",
  follow_shot: true,
  sound: true,
  volume: 0.8,
  haptics: true,
  radio: false,
  radio_volume: 0.2,
};
