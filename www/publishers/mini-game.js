// What WeChat's and Douyin's publishers share.

/** @import { Host } from "../hosts/host.js" */
/** @import { GameOutcome, Player } from "../types.js" */

/**
 * A host's part of mini-games.json.
 * @typedef {object} Settings
 * @property {string} appid
 * @property {string} [rewardedAd] The ids of ad units.
 * @property {string} [interstitialAd]
 * @property {boolean} [analytics]
 * @property {string[]} [friends] The ids of the tables that have a board of friends.
 * @property {string} [shareTemplate] Douyin's, which has the card's picture.
 * @property {boolean} [healthNotice]
 * @property {string} [ageRating]
 */

/** Both hosts keep a score in 32 bits, and Douyin refuses the very highest. */
export const HIGHEST_SCORE = 2 ** 31 - 2;

/** @type {(player: Player, send: (name: string, data: Record<string, string | number>) => void) => void} */
export function reportEvents(player, send) {
  // The digest of a table that a player has made is nobody's business.
  const idOf = (/** @type {unknown} */ table) => String(table).split(":")[0];
  player.on("start", ({ table, resumed }) => resumed || send("game_start", { table: idOf(table) }));
  player.on("gameOver", ({ table, score, won, timeMs }) =>
    send("game_over", {
      table: idOf(table),
      score: Number(score),
      won: Number(won),
      seconds: Math.round(timeMs / 1000),
    }),
  );
  player.on("screen", ({ name }) => name === "ad" && send("ad", {}));
  player.on("share", () => send("share", {}));
}

/**
 * Keeps the player's best on each table that has a board of friends, until the host has taken it.
 * @type {(host: Host, tables: string[], upload: (table: string, score: number) => Promise<unknown>) => { note: (game: GameOutcome) => boolean, send: (table: string) => Promise<void> }}
 */
export function keepBests(host, tables, upload) {
  /** @param {string} key */
  const stored = (key) => Number(host.load(key)) || 0;
  return {
    note({ table, score }) {
      if (!tables.includes(table)) return false;
      const best = Math.min(Math.max(score, stored(`friends.best.${table}`)), HIGHEST_SCORE);
      host.store(`friends.best.${table}`, String(best));
      return true;
    },
    async send(table) {
      const best = stored(`friends.best.${table}`);
      if (best <= stored(`friends.sent.${table}`)) return;
      await upload(table, best);
      host.store(`friends.sent.${table}`, String(best));
    },
  };
}
