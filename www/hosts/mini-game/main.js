// The entry of a WeChat or Douyin mini game.

import { UnknownTable } from "../../loading.js";
import { startPlayer } from "../../player.js";
import { api } from "./api.js";
import { createMiniGameHost } from "./host.js";

/** @param {{ query?: Record<string, string> }} [launch] */
const tableOf = (launch) => launch?.query?.table || undefined;

async function main() {
  const host = createMiniGameHost();
  let table = tableOf(api.getLaunchOptionsSync());
  // A card may name a table that this version does not have.
  const { player, controls } = await startPlayer(host, { table, scaleMode: "fixedWidth" }).catch(
    (error) => {
      if (error instanceof UnknownTable) return startPlayer(host, { scaleMode: "fixedWidth" });
      throw error;
    },
  );
  GameGlobal.danzhu = player;

  api.showShareMenu({ fail() {} });
  api.onShareAppMessage(controls.shareCard);
  // Every return to the game repeats the last query, so only a new one opens a table.
  api.onShow((launch) => {
    const wanted = tableOf(launch);
    if (wanted && wanted !== table) controls.open(wanted);
    table = wanted;
  });
}

main();
