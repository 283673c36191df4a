/** The bounce puzzle's page. It plays the one board that it was served with. */
import { mountCalling } from "../bounce/calling.js";
import { mountChalk } from "../bounce/drawing.js";
import { mountCountdown, mountSharing } from "../bounce/panel.js";
import { Play } from "../bounce/play.js";
import { part } from "../lib/dom.js";
import { postAsPlayer } from "../lib/take-seat.js";

const game = JSON.parse(document.getElementById("game")?.textContent ?? "");
const play = new Play(/** @type {SVGSVGElement} */ (part("table").querySelector("svg")), game);

mountCalling(play);
mountChalk(play);
mountSharing();
mountCountdown(game);
part("replay").addEventListener("click", () => play.replay());
part("reload").addEventListener("click", () => location.reload());

// A second rack would take away the board that the first is about to show.
let isRacking = false;
part("rack").addEventListener("click", async () => {
  if (isRacking) return;
  isRacking = true;
  const { ok, content } = await postAsPlayer("/api/bounce/practice/rack");
  if (ok) return location.assign("?variant=practice");
  isRacking = false;
  play.complain(content.detail);
  part("trouble").scrollIntoView({ block: "nearest" });
});
// The back button may bring this page back as it was left.
addEventListener("pageshow", (event) => event.persisted && location.reload());
