/** The page that a link opens: one shot or a whole match, for anyone to watch. */

import { mountSoundButton } from "../audio/controls.js";
import { Viewer } from "../board/viewer/viewer.js";
import { part } from "../lib/dom.js";
import { mountCommentary } from "../replays/commentary.js";
import { mountTransport } from "../replays/playback-controls.js";
import { server } from "../replays/server.js";
import { Screening } from "../replays/shared-replay.js";
import { mountShotList } from "../replays/shot-list.js";
import { mountStepping } from "../replays/stepping.js";

/** @type {import("../board/state/review-protocol.js").Replay} */
const replay = JSON.parse(document.getElementById("replay")?.textContent ?? "");
const table = part("viewer");
const viewer = new Viewer(table, replay.config);
const screening = new Screening(replay, viewer.reel, server, showEverything);
const showCommentary = mountCommentary(screening);
const panels = [showCommentary, mountStepping(screening)];

function watchChosen() {
  part("board").scrollIntoView({ block: "nearest" });
  screening.roll();
}

function showEverything() {
  table.ariaBusy = String(screening.loading);
  part("transport").inert = screening.loading;
  for (const show of panels) show();
}

if (replay.result) {
  const playsOn = /** @type {HTMLInputElement} */ (part("plays-on"));
  playsOn.addEventListener("change", () => {
    screening.playsOn = playsOn.checked;
  });
  panels.push(mountShotList(screening, watchChosen).show);
}
viewer.addEventListener("drawn", () => {
  showCommentary();
  screening.follow();
});
mountSoundButton();
mountTransport(part("transport"), viewer);
screening.open(Number(new URLSearchParams(location.search).get("shot")));
if (!matchMedia("(prefers-reduced-motion: reduce)").matches) screening.roll();
