// The entry of a WeChat or Douyin mini game.

import { UnknownTable } from "../../loading.js";
import { startPlayer } from "../../player.js";
import { api } from "./api.js";
import { createMiniGameHost } from "./host.js";

/** @param {{ query?: Record<string, string> }} [launch] */
const requestOf = (launch) => ({
  table: launch?.query?.table || undefined,
  challenge: launch?.query?.challenge,
});

async function main() {
  const host = createMiniGameHost();
  let last = requestOf(api.getLaunchOptionsSync());
  // A card may name a table that this version does not have.
  const { player, engine, open } = await startPlayer(host, {
    ...last,
    scaleMode: "fixedWidth",
  }).catch((error) => {
    if (error instanceof UnknownTable) return startPlayer(host, { scaleMode: "fixedWidth" });
    throw error;
  });
  GameGlobal.danzhu = player;

  api.showShareMenu({ fail() {} });
  api.onShareAppMessage(() => engine.shareCard());
  // Every return to the game repeats the last query, so only a new one opens anything.
  api.onShow((launch) => {
    const request = requestOf(launch);
    const isNew = request.table !== last.table || request.challenge !== last.challenge;
    if (isNew && (request.table ?? request.challenge)) open(request);
    last = request;
  });
}

main();
