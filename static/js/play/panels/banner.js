/**
 * The banner that announces a turn or the winner of a rack.
 * @import { Play } from "../../board/controller/play.js"
 * @import { Snapshot } from "../../board/state/protocol.js"
 */

import { part, say, write } from "../../lib/dom.js";
import { announcementOf } from "../words/announcement.js";

/** The band across the table that says who won a rack, or whose turn it is. @param {Play} play @returns {() => void} */
export function mountBanner(play) {
  const banner = part("banner");
  /** @type {Snapshot | null} */
  let announced = null;
  let timer = 0;

  return () => {
    if (play.timeline.playback || play.replay.recordingPlayer || play.shown.phase !== "playing")
      banner.hidden = true;
    if (play.timeline.playback || play.shown === announced) return;
    const news = announcementOf(announced, play.shown);
    announced = play.shown;
    if (!news) return;
    write(part("banner-title"), news.title);
    say(part("banner-detail"), news.detail);
    banner.hidden = false;
    clearTimeout(timer);
    timer = setTimeout(() => banner.toggleAttribute("hidden", true), 1000 * news.seconds);
  };
}
