/**
 * The table's links to match analysis.
 * @import { Play } from "../../board/controller/play.js"
 */

import { part, write } from "../../lib/dom.js";
import { analysisOf, canRetry } from "../words/analysis-links.js";

/** The links to a match's analysis, and the button that puts one of its positions back. @param {Play} play @returns {() => void} */
export function mountAfterwards(play) {
  const links = [...document.querySelectorAll("a[data-analysis]")];
  part("try-again").addEventListener("click", () => play.request("start_game"));

  return () => {
    const analysis = analysisOf(play.shown);
    for (const link of links) {
      link.toggleAttribute("hidden", !analysis);
      link.setAttribute("href", analysis?.address ?? "");
      write(link, analysis?.label ?? "");
    }
    const idle = !play.closed && !play.struck && !play.timeline.playback;
    part("try-again").hidden = !idle || !canRetry(play.shown);
  };
}
