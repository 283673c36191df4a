/** Access to web storage, which a browser may refuse. */

/** A browser may be set to refuse storage. @param {(storage: Storage) => string | null | void} use */
export function withStorage(use) {
  try {
    return use(localStorage);
  } catch {
    return null;
  }
}
