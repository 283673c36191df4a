/**
 * Checks for new trophies during play.
 * @import { Play } from "../../board/controller/play.js"
 */
import { mayHaveEarned } from "../words/trophies.js";
import { unlock } from "./preferences-dialog.js";

/** Announces trophies once the balls have stopped. @param {Play} play @returns {() => void} */
export function mountTrophies(play) {
  let seen = play.shown;
  let isDue = document.querySelector("[data-trophy-news]") !== null;
  return async () => {
    isDue ||= mayHaveEarned(seen, play.shown);
    seen = play.shown;
    // On a phone the notice covers a goal's clock.
    if (!isDue || play.timeline.playback || play.shown.goal?.clock?.running) return;
    isDue = false;
    const { announceTrophies } = await import("../../league/trophy-notice.js");
    for (const { unlocks } of await announceTrophies()) if (unlocks) unlock(unlocks);
  };
}
