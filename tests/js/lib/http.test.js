import assert from "node:assert/strict";
import { test } from "node:test";
import { getJson } from "../../../static/js/lib/http.js";

test("a stale page is told from a server that is out of reach, and from a refusal", async (t) => {
  const answers = [
    [new Response("<h1>Forbidden</h1>", { status: 403 }), "csrf_failed"],
    [new Response("<h1>Bad gateway</h1>", { status: 502 }), "unreached"],
    [Response.json({ code: "not_seated" }, { status: 403 }), "not_seated"],
  ];
  for (const [response, code] of answers) {
    t.mock.method(globalThis, "fetch", async () => response);
    assert.equal((await getJson("/")).content.code, code);
  }
});
