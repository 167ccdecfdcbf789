// `danzhu-kit dev`: serves a game from its folder, reloads it at each change, and lets the editor save into it.

import { readFileSync, statSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import sirv from "sirv";
import { describe } from "../www/errors.js";
import { findBlemishes } from "./check.js";
import { PACKAGE, pathOfUrl, RUNTIME, writeFile } from "./files.js";
import { listen } from "./listen.js";
import { findResources, MANIFEST } from "./manifest.js";
import { ICONS, Project } from "./project.js";
import { bundlePublisher } from "./publishers.js";
import { printable, printFaults } from "./report.js";
import { pageOf, webAppOf } from "./web.js";

/** @import { IncomingMessage, ServerResponse } from "node:http" */

const WATCH_MS = 300;
/** All that the editor may write, and the most that a file of it may have, in bytes. */
const WRITABLE = /^(tables\/[^./\\][^/\\]*\.json|images\/[^./\\][^/\\]*\.(png|jpe?g))$/i;
const MOST_BYTES = 20 * 2 ** 20;
const TYPES = {
  html: "text/html; charset=utf-8",
  css: "text/css",
  js: "text/javascript",
  json: "application/json",
};

/** @type {(project: Project) => Set<string>} The rest of its folder is not for the network. */
function publicFiles(project) {
  const entries = [...project.manifestJson.resources, ...findResources(project.root)];
  return new Set([
    ...entries.flatMap(({ url }) => pathOfUrl(url) ?? []),
    ...project.extras,
    ...ICONS,
  ]);
}

/** @param {Project} project It changes whenever a file does. */
function fingerprint(project) {
  const paths = [MANIFEST, ...publicFiles(project), ...project.modules()].sort();
  return paths
    .map((path) => [path, statSync(join(project.root, path), { throwIfNoEntry: false })?.mtimeMs])
    .join();
}

/** @param {string} folder */
function open(folder) {
  const project = new Project(folder);
  const count = printFaults([...project.faults, ...findBlemishes(project)]);
  if (count === 0) console.log(`${new Date().toLocaleTimeString()}  No faults in the files.`);
  return project;
}

/** @type {(project: Project, path: string) => Promise<string | Uint8Array | undefined>} What is made, and not read. */
async function generate(project, path) {
  const page = pageOf(project, { hasEditor: true });
  const module = project.modules().find((module) => path === `/resource/${module}`);
  if (module) return bundlePublisher(project, module);
  switch (path) {
    case "/index.html":
      return page["index.html"].replace("</head>", '<script src="live-reload.js"></script></head>');
    case "/page.css":
      return page["page.css"];
    case "/live-reload.js":
      return readFileSync(join(PACKAGE, "kit/live-reload.js"));
    case "/editor/index.html":
      return readFileSync(join(RUNTIME, path), "utf8").replace("<body", "<body data-can-save");
    case "/resource/web-app.json":
      return webAppOf(project);
    default:
      return undefined;
  }
}

/** @type {(project: Project, path: string, request: IncomingMessage) => Promise<[number, string?]>} */
async function save(project, path, request) {
  const { host = "", origin } = request.headers;
  const isOwnPage = /^(127\.0\.0\.1|localhost):\d+$/.test(host) && origin === `http://${host}`;
  if (!isOwnPage || request.socket.remoteAddress !== "127.0.0.1")
    return [403, "Only the editor on this computer may save."];
  if (!WRITABLE.test(path)) return [403, "Only a table or an image may be saved."];
  if (!(Number(request.headers["content-length"]) <= MOST_BYTES))
    return [413, "A file may have 20 MB at most."];
  writeFile(join(project.root, path), Buffer.concat(await request.toArray()));
  console.log(printable(`Saved ${path}`));
  return [204];
}

/** @type {(folder: string, options: { port?: number, isOnLan?: boolean }) => Promise<void>} */
export async function dev(folder, options) {
  let project = open(folder);
  let seen = fingerprint(project);
  /** @type {Set<ServerResponse>} */
  const pages = new Set();
  const [site, runtime] = [join(RUNTIME, "site"), RUNTIME].map((root) => sirv(root, { dev: true }));

  function refresh() {
    if (fingerprint(project) === seen) return;
    try {
      project = open(folder);
    } catch (error) {
      console.log(printable(describe(error)));
    }
    seen = fingerprint(project);
    for (const page of pages) page.write("data: changed\n\n");
  }

  /** @type {(request: IncomingMessage, response: ServerResponse) => Promise<unknown>} */
  async function answer(request, response) {
    const path = decodeURIComponent(new URL(request.url ?? "", "http://host").pathname).replace(
      /\/$/,
      "/index.html",
    );
    const own = /^\/resource\/(.*)/.exec(path)?.[1];
    response.setHeader("cache-control", "no-store");
    if (request.method === "PUT") {
      const [status, reason] = await save(project, own ?? "", request);
      refresh();
      return response.writeHead(status).end(reason);
    }
    if (path === "/changes") {
      response.writeHead(200, { "content-type": "text/event-stream" }).flushHeaders();
      pages.add(response);
      return response.on("close", () => pages.delete(response));
    }
    if (path === "/editor") return response.writeHead(302, { location: "editor/" }).end();
    const isOwn = own !== undefined && (own === MANIFEST || publicFiles(project).has(own));
    const body =
      (await generate(project, path)) ??
      (isOwn ? readFileSync(join(project.root, own)) : undefined);
    if (body === undefined)
      return (path.startsWith("/editor/") ? runtime : site)(request, response);
    const type =
      Reflect.get(TYPES, path.replace(/.*\.m?(?=js$)|.*\./, "")) ?? "application/octet-stream";
    return response.writeHead(200, { "content-type": type }).end(body);
  }

  const server = createServer((request, response) =>
    answer(request, response).catch((error) => {
      if (error.code !== "ENOENT") console.log(printable(describe(error)));
      response.writeHead(error.code === "ENOENT" ? 404 : 500).end();
    }),
  );
  await listen(server, options);
  setInterval(refresh, WATCH_MS);
}
