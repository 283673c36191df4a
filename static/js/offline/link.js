/**
 * An offline table's connection.
 * @import { Listener } from "../play/connection/link.js"
 * @import { Snapshot } from "../board/state/protocol.js"
 * @import { LocalLine } from "./local-socket.js"
 */
import { Link } from "../play/connection/link.js";

/** The page's line to a table on this device: the same messages, and never HTTP. */
export class LocalLink extends Link {
  /** @param {Snapshot} snapshot @param {LocalLine} line @param {Listener} listener */
  constructor(snapshot, line, listener) {
    super(snapshot, "", { ...listener, state: () => listener.state("local") }, (_, hearer) =>
      Object.assign(line, { hearer }),
    );
  }

  /** @param {string} action @param {object} fields */
  consult(action, fields) {
    return this.ask(action, fields);
  }

  /** @param {string} action */
  async read(action) {
    const { ok, content } = await this.ask(action);
    return ok ? content : null;
  }
}
