/** The page that a link opens: one shot or a whole match, for anyone to watch. */

import { mountSoundButton } from "../audio/controls.js";
import { Viewer } from "../board/viewer/viewer.js";
import { part } from "../lib/dom.js";
import { mountCommentary } from "../replays/commentary.js";
import { mountPlaybackControls } from "../replays/playback-controls.js";
import { server } from "../replays/server.js";
import { SharedReplay } from "../replays/shared-replay.js";
import { mountShotList } from "../replays/shot-list.js";
import { mountStepping } from "../replays/stepping.js";

/** @type {import("../board/state/review-protocol.js").Replay} */
const replay = JSON.parse(document.getElementById("replay")?.textContent ?? "");
const table = part("viewer");
const viewer = new Viewer(table, replay.config);
const sharedReplay = new SharedReplay(replay, viewer.recordingPlayer, server, showEverything);
const showCommentary = mountCommentary(sharedReplay);
const panels = [showCommentary, mountStepping(sharedReplay)];

function watchChosen() {
  part("board").scrollIntoView({ block: "nearest" });
  sharedReplay.roll();
}

function showEverything() {
  table.ariaBusy = String(sharedReplay.loading);
  part("transport").inert = sharedReplay.loading;
  for (const show of panels) show();
}

if (replay.result) {
  const playsOn = /** @type {HTMLInputElement} */ (part("plays-on"));
  playsOn.addEventListener("change", () => {
    sharedReplay.playsOn = playsOn.checked;
  });
  panels.push(mountShotList(sharedReplay, watchChosen).show);
}
viewer.addEventListener("drawn", () => {
  showCommentary();
  sharedReplay.follow();
});
mountSoundButton();
mountPlaybackControls(part("transport"), viewer);
sharedReplay.open(Number(new URLSearchParams(location.search).get("shot")));
if (!matchMedia("(prefers-reduced-motion: reduce)").matches) sharedReplay.roll();
