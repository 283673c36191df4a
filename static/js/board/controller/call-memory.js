/**
 * Keeps a changed call through a reload. Each tab has its own, which lasts for one turn.
 * @import { Snapshot } from "../state/protocol.js"
 * @typedef {{ball: string | null, pocket: number | null, option: string | null}} Chosen
 */
import { turnOf } from "../state/command-scope.js";

const KEY = "poolsite-call";

/** Offline, every game has the same numbers, and only its seed tells it apart. @param {Snapshot} snapshot */
const scopeOf = (snapshot) => `${snapshot.id}/${snapshot.seed?.hash}/${turnOf(snapshot)}`;

/** @param {Snapshot} snapshot @param {Chosen} chosen */
export function rememberCall(snapshot, { ball, pocket, option }) {
  const kept = { occasion: scopeOf(snapshot), chosen: { ball, pocket, option } };
  try {
    window.sessionStorage.setItem(KEY, JSON.stringify(kept));
  } catch {
    // A browser may be set to refuse storage. The call still holds for as long as the page does.
  }
}

/** @param {Snapshot} snapshot @returns {Chosen | null} */
export function recallCall(snapshot) {
  try {
    const { occasion, chosen } = JSON.parse(window.sessionStorage.getItem(KEY) ?? "");
    return occasion === scopeOf(snapshot) ? chosen : null;
  } catch {
    return null;
  }
}
