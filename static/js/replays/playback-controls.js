/** @import { Viewer } from "../board/viewer/viewer.js" */

import { hearFilms } from "../audio/controls.js";
import { make } from "../lib/dom.js";

/** Seconds that one press of an arrow key moves the scrubber. */
const NUDGE = 0.05;

/**
 * Fills a bar with a viewer's controls: play and pause, a scrubber, and slow motion.
 * @param {HTMLElement} bar @param {Viewer} viewer
 */
export function mountTransport(bar, viewer) {
  const { reel } = viewer;
  const button = { type: "button" };
  const toggle = Object.assign(make("button", "button transport-toggle"), button);
  const slow = Object.assign(make("button", "button transport-slow", "¼×"), button);
  const scrubber = Object.assign(document.createElement("input"), { type: "range" });
  scrubber.step = String(NUDGE);
  scrubber.ariaLabel = "Moment of the shot";
  slow.title = "Slow motion";
  slow.ariaLabel = `${slow.textContent}: slow motion`;
  bar.classList.add("transport");
  bar.replaceChildren(toggle, scrubber, slow);

  toggle.addEventListener("click", () => reel.toggle());
  slow.addEventListener("click", () => reel.setSlow(!reel.slow));
  scrubber.addEventListener("input", () => reel.seek(scrubber.valueAsNumber));

  function show() {
    const steps = Math.ceil(reel.length / NUDGE);
    toggle.ariaLabel = reel.playing ? "Pause" : "Play";
    toggle.classList.toggle("playing", reel.playing);
    slow.ariaPressed = String(reel.slow);
    scrubber.max = (steps * NUDGE).toFixed(2);
    scrubber.value = reel.time < reel.length ? String(reel.time) : scrubber.max;
    // A screen reader would read out every frame.
    if (reel.playing) return;
    scrubber.ariaValueText = `${reel.time.toFixed(2)} of ${reel.length.toFixed(2)} seconds`;
  }
  viewer.addEventListener("drawn", show);
  hearFilms(viewer);
  show();
}
