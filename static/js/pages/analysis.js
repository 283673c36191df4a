/** The analysis page: joins a finished match, its viewer and the panels round it. */
import { mountChart } from "../analysis/chart.js";
import { mountGradedList } from "../analysis/graded-list.js";
import { Study } from "../analysis/match-review.js";
import { mountRequestPanel } from "../analysis/request-panel.js";
import { mountShareDialog } from "../analysis/share-dialog.js";
import { mountShotCard } from "../analysis/shot-card.js";
import { mountSummaries } from "../analysis/summaries.js";
import { mountSoundButton } from "../audio/controls.js";
import { Viewer } from "../board/viewer/viewer.js";
import { part } from "../lib/dom.js";
import { mountTransport } from "../replays/playback-controls.js";
import { server } from "../replays/server.js";
import { mountStepping } from "../replays/stepping.js";

/** @type {import("../board/state/review-protocol.js").Match} */
const match = JSON.parse(document.getElementById("match")?.textContent ?? "");
const table = part("viewer");
const viewer = new Viewer(table, match.config);
const study = new Study(match, viewer.reel, server, showEverything);
const panels = [
  mountStepping(study),
  mountRequestPanel(study),
  mountShotCard(study, revealTable),
  mountSummaries(study.analysis),
  mountGradedList(study, revealTable),
  mountChart(study),
];

/** On a phone the table may have been scrolled out of sight. */
function revealTable() {
  part("board").scrollIntoView({ block: "nearest" });
}

function showEverything() {
  table.ariaBusy = String(study.loading);
  part("transport").inert = study.loading;
  for (const show of panels) show();
}

mountShareDialog(study);
mountSoundButton();
mountTransport(part("transport"), viewer);
study.open(Number(new URLSearchParams(location.search).get("shot")));
