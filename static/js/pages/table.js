/** The table page: joins the link, the state, the input and what is on screen. */
import { listenForArranging } from "../input/arranging.js";
import { listenForCalls } from "../input/calling.js";
import { listenOnCloth } from "../input/cloth.js";
import { listenToKeys } from "../input/keys.js";
import { Link } from "../net/link.js";
import { Frames } from "../render/frames.js";
import { Views } from "../render/views.js";
import { hasCompany } from "../table/modes.js";
import { Play } from "../table/play.js";
import { mountCallPanel } from "../ui/call-panel.js";
import { mountCuePanel } from "../ui/cue-panel.js";
import { listenToDialogs } from "../ui/dialogs.js";
import { mountLog, mountRules } from "../ui/leaflets.js";
import { showConnection, showRefusal } from "../ui/notices.js";
import { showOdds } from "../ui/odds-label.js";
import { part } from "../ui/parts.js";
import { mountPreferences } from "../ui/preferences-dialog.js";
import { mountReplay } from "../ui/replay-dock.js";
import { mountSound } from "../ui/sound.js";
import { mountTrophies } from "../ui/table-trophies.js";
import { mountViewSwitch } from "../ui/view-switch.js";
import { mountWakeLock } from "../ui/wake-lock.js";
import { mountZoomButtons } from "../ui/zoom-buttons.js";

/** Milliseconds between updates of the countdowns. */
const TICK = 250;

const local =
  document.getElementById("kit") && (await (await import("../offline/arrival.js")).arrive());
/** @type {import("../table/protocol.js").Snapshot} */
const snapshot =
  local?.snapshot ?? JSON.parse(document.getElementById("snapshot")?.textContent ?? "");
const stage = part("stage");
const social = hasCompany(snapshot.mode);
const [solo, match, people, sidebar] = await Promise.all([
  snapshot.goal ? import("../solo/panels.js") : null,
  snapshot.goal ? null : import("../ui/match-panels.js"),
  social ? import("../company/company.js") : null,
  social ? import("../ui/sidebar/sidebar.js") : null,
]);

/** @type {(listener: import("../net/link.js").Listener) => Link} */
const connect = local?.connect ?? ((listener) => new Link(snapshot, location.origin, listener));
const link = connect({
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
const company = people && new people.Company(link, () => showSidebar());
// Before the table is measured, since the sidebar takes some of its room.
const showSidebar = company && sidebar ? sidebar.mountSidebar(company, play) : () => {};
const renderer = new Views(part("floor"), stage, snapshot.config);
const showZoom = mountZoomButtons(renderer.camera);
const frames = new Frames(play, renderer, stage, (scene) => {
  showOdds(scene, renderer);
  showZoom();
});
const deadlines = match && new match.Deadlines(play);
const panels = [
  ...[
    ...(solo ? [solo.mountSolo] : []),
    ...(match?.MOUNTS ?? []),
    mountCuePanel,
    mountRules,
    mountLog,
    mountReplay,
    mountTrophies,
    mountWakeLock,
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
panels.push(mountSound(play, renderer));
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
