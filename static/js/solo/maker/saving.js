/**
 * Saves the draft in its history entry, for Back and a reload, and in the tab's session storage,
 * for a link that leads to the maker again.
 * @import { Saved } from "./draft.js"
 */
const [KEY, FORMAT] = ["puzzle-draft", 1];

/** A browser may be set to refuse storage. @returns {any} */
function readSession() {
  try {
    return JSON.parse(sessionStorage.getItem(KEY) ?? "null");
  } catch {
    return null;
  }
}

/** @param {string | null} token of the link that the page is to start from @returns {Saved | null} */
export function loadDraft(token) {
  if (history.state?.format === FORMAT) return history.state;
  const last = readSession();
  return last?.format === FORMAT && (!token || last.finding?.token === token) ? last : null;
}

/** @param {Saved} draft */
export function saveDraft(draft) {
  const stored = { ...draft, format: FORMAT };
  // Safari also throws if the history is changed too often, as a held key may do.
  for (const save of [
    () => sessionStorage.setItem(KEY, JSON.stringify(stored)),
    () => history.replaceState(stored, ""),
  ]) {
    try {
      save();
    } catch {}
  }
}
