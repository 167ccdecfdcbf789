// Serves a folder on loopback, for tests and screenshots.

import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import sirv from "sirv";
import { ROOT } from "./run.js";

/**
 * @param {string} folder From the project's folder.
 * @param {string} [base] The sub-path to serve it under.
 * @param {{ gzips?: boolean }} [options] Compresses code and data, as a real host would.
 */
export async function serve(folder, base = "/", { gzips } = {}) {
  const files = sirv(join(ROOT, folder), { dev: true });
  let isStalled = false;
  const server = createServer((request, response) => {
    if (isStalled) return undefined;
    if (!request.url?.startsWith(base)) return response.writeHead(404).end();
    request.url = request.url.slice(base.length - 1);
    const type = gzips && /^[\w/-]+(\.res)?\.(js|json|wasm)$/.exec(request.url)?.[2];
    if (!type) return files(request, response);
    response.writeHead(200, {
      "content-encoding": "gzip",
      "content-type": `application/${type === "js" ? "javascript" : type}`,
    });
    response.end(gzipSync(readFileSync(join(ROOT, folder, request.url))));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  return {
    url: `http://127.0.0.1:${port}${base}`,
    /** From now on it answers nothing. */
    stall() {
      isStalled = true;
    },
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}
