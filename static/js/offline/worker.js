/**
 * Runs the server's own core under Pyodide. The first message says where the files are; each
 * later one goes to game/offline/logic/server.py, as JSON.
 */

/** @param {string} address */
async function bytesOf(address) {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${address} answered ${response.status}`);
  return response.arrayBuffer();
}

/** @param {{runtime: string, core: string}} kit @returns {Promise<(text: string) => string>} */
async function start({ runtime, core }) {
  const loader = new URL(runtime, location.origin);
  const [pyodide, ...archives] = await Promise.all([
    import(loader.href).then(({ loadPyodide }) => loadPyodide()),
    bytesOf(new URL("numpy.zip", loader).href),
    bytesOf(core),
  ]);
  // Into the working directory, which is on Python's path.
  for (const archive of archives) pyodide.unpackArchive(archive, "zip");
  return pyodide.runPython(`
    import os, sys, time
    sys.dont_write_bytecode = True
    from game.offline.logic.server import OfflineServer
    OfflineServer(time.time, lambda: os.urandom(16).hex()).handle
  `);
}

/** @type {ReturnType<typeof start> | null} */
let server = null;

self.addEventListener("message", async ({ data }) => {
  server ??= start(data.kit);
  try {
    self.postMessage({ reply: (await server)(data.text) });
  } catch (error) {
    self.postMessage({ fault: String(error) });
  }
});
