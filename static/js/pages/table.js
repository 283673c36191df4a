/** The table page: joins the link, the state, the input and what is on screen. */
import { Company } from "../company/company.js";
import { listenForArranging } from "../input/arranging.js";
import { listenForCalls } from "../input/calling.js";
import { listenOnCloth } from "../input/cloth.js";
import { listenToKeys } from "../input/keys.js";
import { Link } from "../net/link.js";
import { Frames } from "../render/frames.js";
import { Views } from "../render/views.js";
import { hasCompany } from "../table/modes.js";
import { Play } from "../table/play.js";
import { mountAfterwards } from "../ui/afterwards.js";
import { mountBanner } from "../ui/banner.js";
import { mountCallPanel } from "../ui/call-panel.js";
import { mountChoicePanel } from "../ui/choice-panel.js";
import { mountCoach } from "../ui/coach-dialog.js";
import { mountCuePanel } from "../ui/cue-panel.js";
import { Deadlines } from "../ui/deadlines.js";
import { listenToDialogs } from "../ui/dialogs.js";
import { mountGivingUp } from "../ui/giving-up.js";
import { mountInvitation } from "../ui/invitation-card.js";
import { mountLog, mountRules } from "../ui/leaflets.js";
import { showConnection, showRefusal } from "../ui/notices.js";
import { showOdds } from "../ui/odds-label.js";
import { part } from "../ui/parts.js";
import { mountPracticePanel } from "../ui/practice-panel.js";
import { mountPreferences } from "../ui/preferences-dialog.js";
import { mountReplay } from "../ui/replay-dock.js";
import { mountScoreboard } from "../ui/scoreboard.js";
import { mountSeeking } from "../ui/seeking.js";
import { mountSharing } from "../ui/share-dialog.js";
import { mountSidebar } from "../ui/sidebar/sidebar.js";
import { mountStatusLine } from "../ui/status-line.js";
import { mountTrophies } from "../ui/table-trophies.js";
import { mountViewSwitch } from "../ui/view-switch.js";
import { mountZoomButtons } from "../ui/zoom-buttons.js";

/** Milliseconds between updates of the countdowns. */
const TICK = 250;

/** @type {import("../table/protocol.js").Snapshot} */
const snapshot = JSON.parse(document.getElementById("snapshot")?.textContent ?? "");
const stage = part("stage");
const solo = snapshot.goal && (await import("../solo/panels.js"));

const link = new Link(snapshot, location.origin, {
  snapshot: (next) => play.receive(next),
  company: (message) => company?.hear(message),
  aim: (aim) => play.watch(aim),
  presence(idle) {
    deadlines?.hear(idle);
    // A hidden tab gets no frames and few timers, but heartbeats still reach it.
    play.advance();
  },
  refusal: showRefusal,
  state(state) {
    showConnection(state);
    if (link.ended) play.close();
    company?.follow(state);
  },
});
const play = new Play(snapshot, link, () => performance.now() / 1000, showEverything);
const company = hasCompany(snapshot.mode)
  ? new Company(snapshot.me.username, link, () => showSidebar())
  : null;
// Before the table is measured, since the sidebar takes some of its room.
const showSidebar = company ? mountSidebar(company, play) : () => {};
const renderer = new Views(part("floor"), stage, snapshot.config);
const showZoom = mountZoomButtons(renderer.camera);
const frames = new Frames(play, renderer, stage, (scene) => {
  showOdds(scene, renderer);
  showZoom();
});
const deadlines = solo ? null : new Deadlines(play);
const OF_A_MATCH = [
  mountScoreboard,
  mountInvitation,
  mountStatusLine,
  mountChoicePanel,
  mountPracticePanel,
  mountBanner,
  mountGivingUp,
  mountCoach,
  mountAfterwards,
  mountSharing,
  mountSeeking,
];
const panels = [
  ...[
    ...(solo ? [solo.mountSolo] : OF_A_MATCH),
    mountCuePanel,
    mountRules,
    mountLog,
    mountReplay,
    mountTrophies,
  ].map((mount) => mount(play)),
  mountCallPanel(play, renderer),
];

/** @type {typeof snapshot | null} */
let listed = null;

function showDeadlines() {
  deadlines?.show(link.state !== "offline" && !link.ended);
}

function showEverything() {
  // The sidebar has no use for each twitch of the cue.
  if (play.shown !== listed) showSidebar();
  listed = play.shown;
  for (const show of panels) show();
  showDeadlines();
  play.snapper.follow();
  play.odds.follow();
  frames.request();
}

mountPreferences(play);
panels.push(mountViewSwitch(play, renderer));
listenToDialogs();
listenForCalls(stage, play, renderer);
listenForArranging(stage, play, renderer);
listenOnCloth(stage, play, renderer);
listenToKeys(play, renderer);
setInterval(() => {
  play.advance();
  showDeadlines();
}, TICK);
showEverything();
link.open();
