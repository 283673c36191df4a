/** Every page starts a sync of offline drills, on a device that has been used for offline play. */
import { withStorage } from "../lib/storage.js";

const isUsed = () =>
  withStorage((storage) => Object.keys(storage).find((key) => key.startsWith("offline-")));

/** @returns {Promise<number>} how many drills the server entered */
export async function syncIfUsed() {
  if (!isUsed()) return 0;
  const loaded = await import("./sync.js").catch(() => null);
  return loaded ? loaded.syncWithSite() : 0;
}

export const firstSync = syncIfUsed();
addEventListener("online", syncIfUsed);
