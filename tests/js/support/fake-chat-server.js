/** Ann's company at a table, with the server's answers in the test's hands. */
import { setImmediate as settled } from "node:timers/promises";
import { Company } from "../../../static/js/chat/chat-room.js";
import { UNREACHED } from "../../../static/js/lib/http.js";

export const IDS = { ann: 1, bob: 2, eve: 3 };

/** The company's `ignored`, with one person in it. */
export const ignoring = (username, how) => ({
  ignored: [{ player: IDS[username], username, how }],
});

export function gathered() {
  const [asked, told] = [[], []];
  const line = {
    ask: (action, fields) => new Promise((settle) => asked.push({ action, fields, settle })),
    tell: (action, fields) => told.push({ action, ...fields }),
  };
  const company = new Company(line, () => {});
  company.hear({ ...company.here, me: 1, type: "company" });
  company.follow("live");

  /** Settles the oldest such request, and returns its fields. */
  async function reply(action, answer) {
    const request = asked.find((each) => each.action === action);
    asked.splice(asked.indexOf(request), 1);
    request.settle(answer);
    await settled();
    return request.fields;
  }
  return {
    company,
    asked,
    told,
    answer: (action, content) => reply(action, { ok: true, status: 200, content }),
    refuse: (action, detail) => reply(action, { ok: false, status: 400, content: { detail } }),
    timeOut: (action) => reply(action, UNREACHED),
    gather: (more) => company.hear({ ...company.here, ...more, type: "company" }),
  };
}
