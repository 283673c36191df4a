/**
 * Saves a drill's progress for offline play.
 * @import { Attempt } from "./attempt.js"
 */
import { syncIfUsed } from "../offline/autosync.js";

/** Copies a drill's misses and Show me to the device as they happen, in case the connection goes. @param {Attempt} attempt @returns {() => void} */
export function mountOfflineCopy({ play }) {
  let copied = play.timeline.latest.version;
  return () => {
    const { version, goal, is_local } = play.timeline.latest;
    if (version !== copied && goal?.kind === "drill" && !is_local) syncIfUsed();
    copied = version;
  };
}
