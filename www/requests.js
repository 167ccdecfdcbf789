// The answer to each of the engine's requests. Its other half is `Request` in src/app/host.rs.

/**
 * @typedef {{ type: "seed", table: string }
 *   | { type: "reward", kind: "continue" | "reroll" }
 *   | { type: "interlude" }
 *   | ({ type: "results" } & import("./types.js").GameOutcome)
 *   | ({ type: "http" } & import("./hosts/host.js").HttpRequest)} Request
 */

/** @type {(request: Request, host: import("./hosts/host.js").Host, publishers: import("./publisher.js").Publishers) => Promise<unknown>} */
export function answer(request, host, publishers) {
  switch (request.type) {
    case "seed":
      return publishers.seed(request.table);
    case "reward":
      return publishers.reward(request.kind);
    case "interlude":
      return publishers.interlude();
    case "results":
      return publishers.results({
        table: request.table,
        score: request.score,
        replay: request.replay,
      });
    case "http":
      // Being offline is no fault.
      return host.http(request).catch(() => null);
  }
}

/** The engine waits a little longer than this, in ms. */
export const HTTP_TIMEOUT_MS = 18_000;

/** @param {import("./hosts/host.js").HttpRequest} request */
export const headersOf = ({ token, body }) => ({
  ...(token && { authorization: `Bearer ${token}` }),
  ...(body && { "content-type": "application/json" }),
});
