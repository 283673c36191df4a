/** Ann's chat room, on a fake server whose answers the test controls. */
import { setImmediate as settled } from "node:timers/promises";
import { ChatRoom } from "../../../static/js/chat/chat-room.js";
import { UNREACHED } from "../../../static/js/lib/http.js";

export const IDS = { ann: 1, bob: 2, eve: 3 };

/** The roster's `ignored`, with one person in it. */
export const ignoring = (username, how) => ({
  ignored: [{ player: IDS[username], username, how }],
});

export function joinChatRoom() {
  const [asked, told] = [[], []];
  const line = {
    ask: (action, fields) => new Promise((settle) => asked.push({ action, fields, settle })),
    tell: (action, fields) => told.push({ action, ...fields }),
  };
  const chatRoom = new ChatRoom(line, () => {});
  chatRoom.hear({ ...chatRoom.here, me: 1, type: "company" });
  chatRoom.follow("live");

  /** Settles the oldest such request, and returns its fields. */
  async function reply(action, answer) {
    const request = asked.find((each) => each.action === action);
    asked.splice(asked.indexOf(request), 1);
    request.settle(answer);
    await settled();
    return request.fields;
  }
  return {
    chatRoom,
    asked,
    told,
    answer: (action, content) => reply(action, { ok: true, status: 200, content }),
    refuse: (action, detail) => reply(action, { ok: false, status: 400, content: { detail } }),
    timeOut: (action) => reply(action, UNREACHED),
    sendRoster: (more) => chatRoom.hear({ ...chatRoom.here, ...more, type: "company" }),
  };
}
