// Puts a development server on a port, and says where to play.

import { networkInterfaces } from "node:os";
import { renderUnicodeCompact } from "uqr";
import { KitError } from "./files.js";

const DEFAULT_PORT = 8080;

/** @param {string | undefined} text */
export function readPort(text) {
  if (text !== undefined && !(/^\d+$/.test(text) && Number(text) < 65536))
    throw new KitError(`"${text}" is not a port`);
  return text === undefined ? undefined : Number(text);
}

/** @param {number} port */
function printLanAddresses(port) {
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
}

/**
 * With no port it takes the usual one, or any if that is busy.
 * @type {(server: import("node:http").Server, options: { port?: number, isOnLan?: boolean, note?: string }) => Promise<void>}
 */
export function listen(server, { port, isOnLan, note = "" }) {
  const listenOn = (/** @type {number} */ number) =>
    server.listen(number, isOnLan ? "0.0.0.0" : "127.0.0.1");
  return new Promise((resolve, reject) => {
    server.on("error", (/** @type {NodeJS.ErrnoException} */ error) => {
      if (error.code === "EADDRINUSE" && port === undefined) listenOn(0);
      else reject(new KitError(`Could not serve the game: ${error.message}`));
    });
    server.on("listening", () => {
      const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
      console.log(`\nPlay at http://127.0.0.1:${port}/${note}`);
      console.log(`Make tables at http://127.0.0.1:${port}/editor/`);
      if (isOnLan) printLanAddresses(port);
      resolve();
    });
    listenOn(port ?? DEFAULT_PORT);
  });
}
