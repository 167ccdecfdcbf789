// `npm start`: builds the engine with its debug panel, and serves the game from the source folders.

import { createServer } from "node:http";
import { networkInterfaces } from "node:os";
import { join, posix } from "node:path";
import { parseArgs } from "node:util";
import { setUpPackages } from "./lib/packages.js";
import { ROOT, stop } from "./lib/run.js";
import { buildDevelopmentWasm } from "./lib/wasm.js";

const DEFAULT_PORT = 8080;
/** All that is served. The rest of the checkout is not for the network. */
const PUBLIC = /^\/(index\.html|(www|pkg|resource|editor)\/[^\\]*)?$/;

function readFlags() {
  try {
    const { values } = parseArgs({
      options: { lan: { type: "boolean" }, port: { type: "string" } },
    });
    const port = values.port ?? process.env.PORT;
    if (port !== undefined && !(/^\d+$/.test(port) && Number(port) < 65536))
      throw new Error(`"${port}" is not a port`);
    return { isOnLan: values.lan, port: port === undefined ? undefined : Number(port) };
  } catch (error) {
    return stop(
      `${error instanceof Error ? error.message : error}\nUsage: npm start -- [--lan] [--port N]`,
    );
  }
}

/** @param {string} url */
function isPublic(url) {
  try {
    return PUBLIC.test(posix.normalize(decodeURIComponent(url.split("?")[0])));
  } catch {
    return false;
  }
}

const { isOnLan, port } = readFlags();
setUpPackages();
const engine = buildDevelopmentWasm();
await (await import("./dist/editor.js")).writeEditor(engine, join(ROOT, "target/start/editor"));
const [{ default: sirv }, { renderUnicodeCompact }] = await Promise.all([
  import("sirv"),
  import("uqr"),
]);

const [files, built] = [ROOT, join(ROOT, "target/start")].map((folder) =>
  sirv(folder, { dev: true }),
);
const server = createServer((request, response) => {
  if (isPublic(request.url ?? "")) built(request, response, () => files(request, response));
  else response.writeHead(404).end("Not found");
});

/** @param {number} number */
const listen = (number) => server.listen(number, isOnLan ? "0.0.0.0" : "127.0.0.1");
server.on("error", (/** @type {NodeJS.ErrnoException} */ error) => {
  if (error.code === "EADDRINUSE" && port === undefined) listen(0);
  else stop(`Could not serve the game: ${error.message}`);
});
server.on("listening", () => {
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  console.log(`\nPlay at http://127.0.0.1:${port}/  (add ?debug for the debug panel)`);
  console.log(`Make tables at http://127.0.0.1:${port}/editor/`);
  if (!isOnLan) return;
  const cards = Object.values(networkInterfaces()).flatMap((addresses) => addresses ?? []);
  const urls = cards
    .filter((card) => card.family === "IPv4" && !card.internal)
    .map((card) => `http://${card.address}:${port}/`);
  for (const url of urls)
    console.log(
      `\nOn a phone on the same network: ${url}\n${renderUnicodeCompact(url, { border: 2 })}`,
    );
  if (urls.length === 0)
    console.log("This machine has no network address that a phone could reach.");
});
listen(port ?? DEFAULT_PORT);
