import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate as settled } from "node:timers/promises";
import { LOOK_EVERY } from "../../../static/js/chat/chat-room.js";
import { RETRY_MS } from "../../../static/js/chat/requests.js";
import { IDS, ignoring, joinChatRoom } from "../support/fake-chat-server.js";

const said = (id, username = "bob") => ({
  id,
  player: IDS[username],
  username,
  text: `line ${id}`,
});
const page = (ids, more = false) => ({ messages: ids.map((id) => said(id)), more });
const ids = (messages) => messages.map(({ id }) => id);

async function reading(history) {
  const room = joinChatRoom();
  await room.answer("get_chat", history);
  return room;
}

test("history is no news, and nor is what one says oneself or a muted person says", async () => {
  const { chatRoom, sendRoster } = await reading(page([1, 2]));
  sendRoster(ignoring("eve", "mute"));
  chatRoom.hear({ type: "chat", messages: [said(3), said(4, "ann"), said(5, "eve"), said(3)] });
  assert.deepEqual([ids(chatRoom.messages), ids(chatRoom.unread)], [[1, 2, 3, 4], [3]]);
  chatRoom.chat.markRead();
  assert.deepEqual(chatRoom.unread, []);
});

test("earlier pages go in front, until there are no more", async () => {
  const { chatRoom, answer } = await reading(page([7, 8], true));
  chatRoom.chat.readEarlier();
  assert.deepEqual(await answer("get_chat", page([5, 6])), { before: 7 });
  assert.deepEqual([ids(chatRoom.messages), chatRoom.chat.more], [[5, 6, 7, 8], false]);
});

test("a reconnect brings what was said meanwhile, and drops what was removed", async () => {
  const { chatRoom, answer } = await reading(page([1, 2, 3, 4]));
  chatRoom.follow("offline");
  chatRoom.follow("live");
  chatRoom.hear({ type: "chat", messages: [said(7)] });
  await answer("get_chat", page([2, 4, 5, 6], true));
  assert.deepEqual([ids(chatRoom.messages), chatRoom.chat.more], [[1, 2, 4, 5, 6, 7], false]);
  assert.deepEqual(ids(chatRoom.unread), [5, 6, 7]);
});

test("after a long absence the history has no hole in it", async () => {
  const { chatRoom, answer } = await reading(page([1, 2]));
  chatRoom.chat.catchUp();
  await answer("get_chat", page([90, 91], true));
  assert.deepEqual([ids(chatRoom.messages), chatRoom.chat.more], [[90, 91], true]);
});

test("a message that an admin removes is taken down", async () => {
  const { chatRoom } = await reading(page([1, 2]));
  chatRoom.hear({ type: "chat", messages: [], removed: [1] });
  assert.deepEqual(ids(chatRoom.messages), [2]);
});

test("a refused message is explained until the next is said", async () => {
  const { chatRoom, answer, refuse } = await reading(page([]));
  const first = chatRoom.chat.say("hello");
  await refuse("say", "Too many messages.");
  assert.deepEqual([await first, chatRoom.chat.refusal], [false, "Too many messages."]);
  chatRoom.chat.say("hello");
  await answer("say", page([1]));
  assert.deepEqual([ids(chatRoom.messages), chatRoom.chat.refusal], [[1], ""]);
});

test("a page polls for the chat and the roster only while it has no socket", async (t) => {
  t.mock.timers.enable({ apis: ["setInterval"] });
  const { chatRoom, asked } = await reading(page([]));
  chatRoom.follow("polling");
  t.mock.timers.tick(LOOK_EVERY);
  const round = ["get_chat", "get_company"];
  assert.deepEqual(
    asked.splice(0).map(({ action }) => action),
    [...round, ...round],
  );
  chatRoom.follow("removed");
  t.mock.timers.tick(LOOK_EVERY);
  await settled();
  assert.deepEqual(asked, []);
});

test("a line follows its speaker's new name, and a mute does not follow the old one", async () => {
  const { chatRoom, sendRoster } = await reading(page([1]));
  sendRoster({ spectators: [{ player: IDS.bob, username: "robert" }] });
  chatRoom.hear({ type: "chat", messages: [{ ...said(2), player: 9 }] });
  assert.deepEqual(
    chatRoom.messages.map(({ username }) => username),
    ["robert", "bob"],
  );
  sendRoster({ ignored: [{ player: IDS.bob, username: "robert", how: "mute" }] });
  assert.deepEqual(ids(chatRoom.messages), [2]);
});

test("a change in who is ignored has the chat read afresh", async () => {
  const { chatRoom, sendRoster, answer } = await reading(page([1, 2, 3]));
  sendRoster(ignoring("eve", "mute"));
  await answer("get_chat", page([2, 3], true));
  assert.deepEqual([ids(chatRoom.messages), chatRoom.chat.more], [[2, 3], true]);
});

test("unanswered lines are sent again under their ids, in order, and never called failed", async (t) => {
  t.mock.timers.enable({ apis: ["setTimeout"] });
  const { chatRoom, asked, answer, timeOut } = await reading(page([]));
  const { chat } = chatRoom;
  const results = [chat.say("one"), chat.say("two")];
  const first = await timeOut("say");
  assert.deepEqual([chat.refusal, chat.sending.length, asked], ["", 2, []]);
  t.mock.timers.tick(RETRY_MS);
  assert.deepEqual(await answer("say", page([1])), first);
  const second = await answer("say", page([2]));
  assert.notEqual(second.command_id, first.command_id);
  assert.deepEqual(
    [second.text, await Promise.all(results), chat.sending],
    ["two", [true, true], []],
  );
});

test("a line whose answer was lost with the socket is shown once", async () => {
  const { chatRoom, asked, answer, timeOut } = await reading(page([]));
  const result = chatRoom.chat.say("one");
  const line = { ...said(1, "ann"), command_id: asked[0].fields.command_id };
  chatRoom.follow("offline");
  chatRoom.follow("live");
  await answer("get_chat", { messages: [line] });
  assert.deepEqual([ids(chatRoom.messages), chatRoom.chat.sending], [[1], []]);
  await timeOut("say");
  await answer("say", { messages: [line] });
  assert.deepEqual([await result, ids(chatRoom.messages), chatRoom.chat.refusal], [true, [1], ""]);
});

test("a refusal of the second attempt does not hide that the first got through", async (t) => {
  t.mock.timers.enable({ apis: ["setTimeout"] });
  const { chatRoom, answer, refuse, timeOut } = await reading(page([]));
  const result = chatRoom.chat.say("one");
  const { command_id } = await timeOut("say");
  t.mock.timers.tick(RETRY_MS);
  await refuse("say", "Slow down.");
  await answer("get_chat", { messages: [{ ...said(1, "ann"), command_id }] });
  assert.deepEqual([await result, chatRoom.chat.refusal], [true, ""]);
});

test("an unanswered report is repeated too, until the table is lost", async (t) => {
  t.mock.timers.enable({ apis: ["setTimeout"] });
  const { chatRoom, asked, answer, timeOut } = await reading(page([]));
  const result = chatRoom.act("report", { player: IDS.bob });
  await timeOut("report");
  t.mock.timers.tick(RETRY_MS);
  await answer("report", { type: "reported" });
  assert.equal(await result, "");
  chatRoom.act("mute", { player: IDS.bob });
  await timeOut("mute");
  chatRoom.follow("removed");
  t.mock.timers.tick(RETRY_MS);
  assert.deepEqual(asked, []);
});
