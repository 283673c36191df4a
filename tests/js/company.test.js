import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate as settled } from "node:timers/promises";
import { LOOK_EVERY } from "../../static/js/company/company.js";
import { gathered } from "./gathering.js";
import { seat } from "./hall.js";

const said = (id, username = "bob") => ({ id, username, text: `line ${id}` });
const page = (ids, more = false) => ({ messages: ids.map((id) => said(id)), more });
const ids = (messages) => messages.map(({ id }) => id);

async function reading(history) {
  const room = gathered();
  await room.answer("get_chat", history);
  return room;
}

test("history is no news, and nor is what one says oneself or a muted person says", async () => {
  const { company, gather } = await reading(page([1, 2]));
  gather({ muted: ["eve"] });
  company.hear({ type: "chat", messages: [said(3), said(4, "ann"), said(5, "eve"), said(3)] });
  assert.deepEqual([ids(company.messages), ids(company.unread)], [[1, 2, 3, 4], [3]]);
  company.chat.markRead();
  assert.deepEqual(company.unread, []);
});

test("earlier pages go in front, until there are no more", async () => {
  const { company, answer } = await reading(page([7, 8], true));
  company.chat.readEarlier();
  assert.deepEqual(await answer("get_chat", page([5, 6])), { before: 7 });
  assert.deepEqual([ids(company.messages), company.chat.more], [[5, 6, 7, 8], false]);
});

test("a reconnect brings what was said meanwhile, and drops what was removed", async () => {
  const { company, answer } = await reading(page([1, 2, 3, 4]));
  company.follow("offline");
  company.follow("live");
  company.hear({ type: "chat", messages: [said(7)] });
  await answer("get_chat", page([2, 4, 5, 6], true));
  assert.deepEqual([ids(company.messages), company.chat.more], [[1, 2, 4, 5, 6, 7], false]);
  assert.deepEqual(ids(company.unread), [5, 6, 7]);
});

test("after a long absence the history has no hole in it", async () => {
  const { company, answer } = await reading(page([1, 2]));
  company.chat.catchUp();
  await answer("get_chat", page([90, 91], true));
  assert.deepEqual([ids(company.messages), company.chat.more], [[90, 91], true]);
});

test("a message that an admin removes is taken down", async () => {
  const { company } = await reading(page([1, 2]));
  company.hear({ type: "chat", messages: [], removed: [1] });
  assert.deepEqual(ids(company.messages), [2]);
});

test("a refused message is explained until the next is said", async () => {
  const { company, answer, refuse } = await reading(page([]));
  const first = company.chat.say("hello");
  await refuse("say", "Too many messages.");
  assert.deepEqual([await first, company.chat.refusal], [false, "Too many messages."]);
  company.chat.say("hello");
  await answer("say", page([1]));
  assert.deepEqual([ids(company.messages), company.chat.refusal], [[1], ""]);
});

test("a page polls for the chat and the company only while it has no socket", async (t) => {
  t.mock.timers.enable({ apis: ["setInterval"] });
  const { company, asked } = await reading(page([]));
  company.follow("polling");
  t.mock.timers.tick(LOOK_EVERY);
  const round = ["get_chat", "get_company"];
  assert.deepEqual(
    asked.splice(0).map(({ action }) => action),
    [...round, ...round],
  );
  company.follow("removed");
  t.mock.timers.tick(LOOK_EVERY);
  await settled();
  assert.deepEqual(asked, []);
});

test("a spectator who has just sat down is listed once", () => {
  const { company, gather } = gathered();
  gather({ spectators: [{ username: "cat" }, { username: "bob" }] });
  const people = company.people([null, seat("bob")]);
  assert.deepEqual(
    people.map(({ username, seated }) => [username, seated]),
    [
      ["bob", true],
      ["cat", false],
    ],
  );
});
