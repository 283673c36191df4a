/** Ann's company at a table, with the server's answers in the test's hands. */
import { setImmediate as settled } from "node:timers/promises";
import { Company } from "../../static/js/company/company.js";

export function gathered() {
  const [asked, told] = [[], []];
  const line = {
    ask: (action, fields) => new Promise((settle) => asked.push({ action, fields, settle })),
    tell: (action, fields) => told.push({ action, ...fields }),
  };
  const company = new Company("ann", line, () => {});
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
    answer: (action, content) => reply(action, { ok: true, content }),
    refuse: (action, detail) => reply(action, { ok: false, content: { detail } }),
    gather: (more) => company.hear({ ...company.here, ...more, type: "company" }),
  };
}
