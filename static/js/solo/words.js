/**
 * The status line at a goal.
 * @import { Device } from "../lib/device.js"
 * @import { Play } from "../board/controller/play.js"
 * @import { Outcome } from "../board/state/protocol.js"
 * @import { Status } from "../play/words/status.js"
 * @import { Prompt } from "./lessons.js"
 */
import { preferences } from "../board/state/preferences.js";
import { hintOf, statusOf } from "../play/words/status.js";

const MOST_STARS = 3;

/** How to play the stroke that Show me has set. */
const PRESET = {
  pull: { mouse: "Press, pull back and let go", touch: "Pull the slider and let go" },
  slider: { mouse: "Click Shoot", touch: "Tap Shoot" },
  flick: { mouse: "Flick the cue forward at any pace", touch: "Flick the slider up at any pace" },
};

/** @param {number} stars */
export const starsInWords = (stars) => `${stars} of ${MOST_STARS} stars`;

/** All that the result card says, for those who cannot see it. @param {Outcome} outcome */
export function outcomeInWords({ headline, text, stars, is_record }) {
  const parts = [headline, text, stars && starsInWords(stars), is_record && "A new record"];
  return parts.flatMap((part) => (part ? part.replace(/[^.!?]$/, "$&.") : [])).join(" ");
}

/** @param {Play} play @param {Prompt | null} prompt @returns {Status} */
export function soloStatusOf(play, prompt) {
  const { aftermath, playback } = play.timeline;
  const { goal, last_shot } = play.shown;
  if (aftermath)
    return { verdict: aftermath.explanation, foul: Boolean(aftermath.foul), awaited: "" };
  if (playback || play.struck) return statusOf(play);
  if (goal?.outcome) return { verdict: last_shot?.explanation ?? "", foul: false, awaited: "" };
  const status = statusOf(play);
  if (play.cue.preset) return { verdict: "", foul: false, awaited: "The stroke is set." };
  if (!prompt) return status;
  // The verdict has been read by the time that the first step is done, and the prompt needs its room.
  const verdict = prompt.number === 1 ? status.verdict : "";
  return { ...status, verdict, awaited: `${prompt.number}/${prompt.of} ${prompt.text}` };
}

/** @param {Play} play @param {Prompt | null} prompt @param {Device} device */
export function soloHintOf(play, prompt, device) {
  if (!play.canAim || !play.cue.preset) return prompt ? "" : hintOf(play, device);
  const how = device === "keys" ? "Press Space" : PRESET[preferences.stroke_style][device];
  return `${how} to play it.`;
}
