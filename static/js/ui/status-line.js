/**
 * @import { Play } from "../table/play.js"
 * @import { Status } from "../table/status.js"
 */
import { hintOf, statusOf } from "../table/status.js";
import { part, write } from "./parts.js";

/** Characters beyond which the words are set smaller, so that they stay off the table. */
const LONG = 120;

export const touchScreen = window.matchMedia("(pointer: coarse)");

/**
 * The words under the table, and the buttons beside them.
 * @param {Play} play @param {() => Status & {hint: string}} [words] @returns {() => void}
 */
export function mountStatusLine(
  play,
  words = () => ({ ...statusOf(play), hint: hintOf(play, touchScreen.matches) }),
) {
  const [verdict, awaited, hint] = [part("verdict"), part("awaited"), part("hint")];
  const [skip, moveBall] = [part("skip"), part("move-ball")];
  skip.addEventListener("click", () => play.skip());
  moveBall.addEventListener("click", () => play.hand.setPlacing(!play.hand.placing));

  return () => {
    const status = words();
    write(verdict, status.verdict);
    verdict.classList.toggle("foul", status.foul);
    write(awaited, status.awaited);
    part("status").classList.toggle("long", (status.verdict + status.awaited).length > LONG);
    write(hint, status.hint);
    skip.hidden = !play.canSkip;
    moveBall.hidden = !play.hand.canPlace || play.arranger.offered;
    moveBall.setAttribute("aria-pressed", String(play.hand.placing));
    const title = `${play.shown.name} · Poolsite`;
    // For a player who waits in another tab.
    const tab = play.atTable ? `Your ${play.canChoose ? "choice" : "shot"} · ${title}` : title;
    if (document.title !== tab) document.title = tab;
  };
}
