/** @import { Play } from "../table/play.js" */
import { postJson } from "../net/http.js";
import { showRefusal } from "../ui/notices.js";

/**
 * Takes a seat at that goal. It is usually set up on this very table, and then arrives like any
 * other snapshot.
 * @param {{kind: string, key: string}} goal @param {Play} play
 */
export async function goOnTo({ kind, key }, { shown }) {
  const { ok, content } = await postJson("/api/solo/", key ? { kind, key } : { kind });
  if (!ok) showRefusal(content);
  else if (content.id !== shown.id || content.game !== shown.game)
    location.assign(`/tables/${content.id}/`);
}
