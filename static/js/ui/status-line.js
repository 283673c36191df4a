/** @import { Play } from "../table/play.js" */
import { hintOf, statusOf } from "../table/status.js";
import { part, write } from "./parts.js";

/** Characters beyond which the words are set smaller, so that they stay off the table. */
const LONG = 120;

/** The words under the table, and the buttons beside them. @param {Play} play @returns {() => void} */
export function mountStatusLine(play) {
  const title = document.title;
  const touch = window.matchMedia("(pointer: coarse)");
  const [verdict, awaited, hint] = [part("verdict"), part("awaited"), part("hint")];
  const [skip, moveBall] = [part("skip"), part("move-ball")];
  skip.addEventListener("click", () => play.skip());
  moveBall.addEventListener("click", () => play.hand.setPlacing(!play.hand.placing));

  return () => {
    const status = statusOf(play);
    write(verdict, status.verdict);
    verdict.classList.toggle("foul", status.foul);
    write(awaited, status.awaited);
    part("status").classList.toggle("long", (status.verdict + status.awaited).length > LONG);
    write(hint, hintOf(play, touch.matches));
    skip.hidden = !play.timeline.playback;
    moveBall.hidden = !play.hand.canPlace || play.arranger.offered;
    moveBall.setAttribute("aria-pressed", String(play.hand.placing));
    // For a player who waits in another tab.
    const tab = play.atTable ? `Your ${play.canChoose ? "choice" : "shot"} · ${title}` : title;
    if (document.title !== tab) document.title = tab;
  };
}
