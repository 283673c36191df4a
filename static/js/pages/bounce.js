/** The bounce puzzle's page. It plays the one board that it was served with. */
import { mountCalling } from "../bounce/calling.js";
import { mountChalk } from "../bounce/chalking.js";
import { mountCountdown, mountSharing } from "../bounce/panel.js";
import { Play } from "../bounce/play.js";
import { postAsPlayer } from "../net/seating.js";
import { onSingleClick, part } from "../ui/parts.js";

const game = JSON.parse(document.getElementById("game")?.textContent ?? "");
const play = new Play(/** @type {SVGSVGElement} */ (part("table").querySelector("svg")), game);

mountCalling(play);
mountChalk(play);
mountSharing();
mountCountdown(game);
part("replay").addEventListener("click", () => play.replay());
part("reload").addEventListener("click", () => location.reload());
onSingleClick(part("rack"), async () => {
  const { ok, content } = await postAsPlayer("/api/bounce/practice/rack");
  if (ok) location.assign("?variant=practice");
  else play.complain(content.detail);
});
