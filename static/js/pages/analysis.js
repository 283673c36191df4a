/** The analysis page: joins a finished match, its viewer and the panels round it. */
import { mountChart } from "../review/chart.js";
import { mountGradedList } from "../review/graded-list.js";
import { mountRequestPanel } from "../review/request-panel.js";
import { server } from "../review/server.js";
import { mountShareDialog } from "../review/share-dialog.js";
import { mountShotCard } from "../review/shot-card.js";
import { mountStepping } from "../review/stepping.js";
import { Study } from "../review/study.js";
import { mountSummaries } from "../review/summaries.js";
import { mountTransport } from "../review/transport.js";
import { Viewer } from "../review/viewer.js";
import { part } from "../ui/parts.js";
import { mountSoundButton } from "../ui/sound.js";

/** @type {import("../review/protocol.js").Match} */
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
