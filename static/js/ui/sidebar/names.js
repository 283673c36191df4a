/** @import { Kind } from "../../table/protocol.js" */
import { labelOf } from "../../table/modes.js";
import { make } from "../parts.js";

/** A name, and the badge of a guest or a bot. @param {{username: string, kind?: Kind}} who */
export function nameOf({ username, kind = "person" }) {
  const name = make("b", "", username);
  if (!labelOf(kind)) return [name];
  const badge = make("span", "badge", labelOf(kind));
  badge.dataset.kind = kind;
  return [name, " ", badge];
}
