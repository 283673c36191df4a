// The offline server under Node, a line of JSON each way. Its clock is this thread's CPU time plus
// what it is told to skip, so a busy machine gives the figures of an idle one. Linux only.
import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";

const [runtime, core] = process.argv.slice(2);
const cpu = () => Number(readFileSync("/proc/thread-self/schedstat", "utf8").split(" ")[0]) / 1e9;
let skipped = 0;

const { loadPyodide } = await import(`${runtime}/pyodide.mjs`);
const pyodide = await loadPyodide();
for (const archive of [`${runtime}/numpy.zip`, core]) {
  pyodide.unpackArchive(new Uint8Array(readFileSync(archive)), "zip");
}
pyodide.globals.set("clock", () => cpu() + skipped);
const handle = pyodide.runPython(`
    from game.offline.logic.server import OfflineServer
    OfflineServer(clock, lambda: "ab" * 16).handle
`);
console.log(cpu());

for await (const line of createInterface({ input: process.stdin })) {
  skipped += JSON.parse(line).skip;
  const began = cpu();
  const reply = handle(line);
  console.log(`[${cpu() - began}, ${reply}]`);
}
