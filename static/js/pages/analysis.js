/** The analysis page: joins a finished match, its viewer and the panels round it. */
import { mountChart } from "../analysis/chart.js";
import { mountGradedList } from "../analysis/graded-list.js";
import { MatchReview } from "../analysis/match-review.js";
import { mountRequestPanel } from "../analysis/request-panel.js";
import { mountShareDialog } from "../analysis/share-dialog.js";
import { mountShotCard } from "../analysis/shot-card.js";
import { mountSummaries } from "../analysis/summaries.js";
import { mountSoundButton } from "../audio/controls.js";
import { Viewer } from "../board/viewer/viewer.js";
import { part } from "../lib/dom.js";
import { mountPlaybackControls } from "../replays/playback-controls.js";
import { server } from "../replays/server.js";
import { mountStepping } from "../replays/stepping.js";

/** @type {import("../board/state/review-protocol.js").Match} */
const match = JSON.parse(document.getElementById("match")?.textContent ?? "");
const table = part("viewer");
const viewer = new Viewer(table, match.config);
const matchReview = new MatchReview(match, viewer.recordingPlayer, server, showEverything);
const panels = [
  mountStepping(matchReview),
  mountRequestPanel(matchReview),
  mountShotCard(matchReview, revealTable),
  mountSummaries(matchReview.analysis),
  mountGradedList(matchReview, revealTable),
  mountChart(matchReview),
];

/** On a phone the table may have been scrolled out of sight. */
function revealTable() {
  part("board").scrollIntoView({ block: "nearest" });
}

function showEverything() {
  table.ariaBusy = String(matchReview.loading);
  part("transport").inert = matchReview.loading;
  for (const show of panels) show();
}

mountShareDialog(matchReview);
mountSoundButton();
mountPlaybackControls(part("transport"), viewer);
matchReview.open(Number(new URLSearchParams(location.search).get("shot")));
