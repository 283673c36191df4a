/**
 * Quick play's waiting state at a table.
 * @import { Play } from "../../board/controller/play.js"
 */

import { oneAtATime, onSingleClick, part, write } from "../../lib/dom.js";
import { postJson } from "../../lib/http.js";
import { postOnce } from "../../lib/post-once.js";
import { invitationOf } from "../words/invitation.js";
import { showRefusal } from "./notices.js";

/** Milliseconds. Two people can each be left waiting at a table of their own, until one asks again. */
const SEEK_EVERY = 5000;

/** Waiting for quick play to find an opponent. @param {Play} play @returns {() => void} */
export function mountSeeking(play) {
  const seeking = () => !play.closed && Boolean(invitationOf(play.timeline.latest)?.seeking);
  let cancelled = false;
  part("leave").addEventListener("click", () => {
    cancelled = seeking();
  });

  setInterval(async () => {
    if (cancelled || !seeking()) return;
    const { id, game, ranked } = play.shown;
    const { ok, content } = await postJson("/api/quick-play/", { game, ranked });
    if (ok && !cancelled && content.id !== id) location.replace(`/tables/${content.id}/`);
  }, SEEK_EVERY);

  const playMeanwhile = oneAtATime(async () => {
    // Opened at once, since a browser allows a new tab only during the click.
    const tab = window.open();
    const { ok, content } = await postOnce("/api/tables/", { game: play.shown.game, mode: "ai" });
    if (ok) return (tab ?? window).location.assign(`${location.origin}/tables/${content.id}/`);
    tab?.close();
    showRefusal(content);
  });
  onSingleClick(part("meanwhile"), playMeanwhile);

  return () => {
    write(part("leave"), seeking() ? "Cancel" : "Leave");
    // A ranked game has a clock, which would run unseen.
    part("meanwhile").hidden = !seeking() || play.shown.ranked;
  };
}
