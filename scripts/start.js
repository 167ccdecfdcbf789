// `npm start`: builds the engine with its debug panel, and serves the game from the source folders.

import { readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join, posix } from "node:path";
import { parseArgs } from "node:util";
import { describe } from "../www/errors.js";
import { setUpPackages } from "./lib/packages.js";
import { ROOT, stop } from "./lib/run.js";
import { buildDevelopmentWasm } from "./lib/wasm.js";

/** All that is served. The rest of the checkout is not for the network. */
const PUBLIC = /^\/(index\.html|(www|pkg|resource|editor)\/[^\\]*)?$/;
const BUILT = join(ROOT, "target/start");

setUpPackages();
const { default: sirv } = await import("sirv");
const { listen, readPort } = await import("../kit/listen.js");
const { writeEditor } = await import("./dist/editor.js");

function readFlags() {
  try {
    const { values } = parseArgs({
      options: { lan: { type: "boolean" }, port: { type: "string" } },
    });
    return { isOnLan: values.lan, port: readPort(values.port ?? process.env.PORT) };
  } catch (error) {
    return stop(`${describe(error)}\nUsage: npm start -- [--lan] [--port N]`);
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

const flags = readFlags();
await writeEditor(buildDevelopmentWasm(), join(BUILT, "editor"));
const page = readFileSync(join(ROOT, "index.html"), "utf8");
writeFileSync(join(BUILT, "index.html"), page.replace('id="game"', '$& data-editor="editor/"'));

const [files, built] = [ROOT, BUILT].map((folder) => sirv(folder, { dev: true }));
const server = createServer((request, response) => {
  if (isPublic(request.url ?? "")) built(request, response, () => files(request, response));
  else response.writeHead(404).end("Not found");
});
await listen(server, { ...flags, note: "  (add ?debug for the debug panel)" }).catch((error) =>
  stop(error.message),
);
