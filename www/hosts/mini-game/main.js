// The entry of a WeChat or Douyin mini game.

import { contain } from "../../errors.js";
import { UnknownTable } from "../../loading.js";
import { startPlayer } from "../../player.js";
import { api, isDouyin } from "./api.js";
import { settings } from "./configured.js";
import { createMiniGameHost } from "./host.js";
import { watchForUpdates } from "./updates.js";

/** @typedef {{ query?: Record<string, string>, scene?: number | string, launch_from?: string, location?: string }} Launch */

/** WeChat's numbers for coming from a card in a chat. */
const CARD_SCENES = [1007, 1008, 1036, 1044, 1074, 1096];

/** @param {Launch} [launch] */
const requestOf = (launch) => ({
  table: launch?.query?.table || undefined,
  challenge: launch?.query?.challenge,
});

/**
 * Every return to the game repeats the last query. It is the same card again only if the host does
 * not name some other way in.
 * @param {Launch} [launch]
 */
function mayBeFromCard(launch) {
  if (isDouyin) return launch?.launch_from !== "homepage";
  return launch?.scene === undefined || CARD_SCENES.includes(Number(launch.scene));
}

/** @param {Launch} [launch] */
const isFromSidebar = (launch) =>
  launch?.launch_from === "homepage" && launch.location === "sidebar_card";

async function main() {
  const host = createMiniGameHost();
  const noteScreen = watchForUpdates(host.language);
  let last = requestOf(api.getLaunchOptionsSync());
  /** @type {typeof last | undefined} A card that was tapped while the game was loading. */
  let early;
  let isSharing = false;
  /** @type {(request: typeof last, isNew: boolean) => void} */
  let openCard = (request, isNew) => {
    if (isNew) early = request;
  };
  // Before anything is awaited, since the host may call it at once.
  api.onShow((launch) => {
    host.cameFromSidebar = isFromSidebar(launch);
    const request = requestOf(launch);
    const isBackFromSharing = isSharing;
    isSharing = false;
    if ((request.table ?? request.challenge) === undefined) return;
    const isNew = request.table !== last.table || request.challenge !== last.challenge;
    last = request;
    if (isNew || (mayBeFromCard(launch) && !isBackFromSharing)) openCard(request, isNew);
  });

  // A card may name a table that this version does not have.
  const { player, services, open } = await startPlayer(host, {
    ...last,
    scaleMode: "fixedWidth",
  }).catch((error) => {
    if (error instanceof UnknownTable) return startPlayer(host, { scaleMode: "fixedWidth" });
    throw error;
  });
  GameGlobal.danzhu = player;
  player.on("screen", ({ name }) => noteScreen(name));
  if (early) open(early);

  openCard = (request, isNew) => {
    // An old card never takes the player from a game in progress.
    const isBusy = ![undefined, "gameOver"].includes(player.snapshot()?.phase);
    if (isNew || !isBusy) open(request);
  };

  /**
   * Douyin takes a card's picture only from a template that it has reviewed.
   * @param {import("../host.js").Card} card
   */
  function illustrate(card) {
    isSharing = true;
    if (isDouyin) return { ...card, templateId: settings.shareTemplate };
    const paint = () => {
      /** @type {WechatMinigame.Canvas | undefined} */
      const picture = /** @type {any} */ (services.call((engine) => engine.cardPicture()));
      return picture?.toTempFilePathSync({ fileType: "jpg", quality: 0.9 });
    };
    return { ...card, imageUrl: card.imageUrl ?? contain("the card's picture", paint) };
  }
  const { sharing } = host;
  if (sharing) {
    const { share } = sharing;
    sharing.share = (card) => share(illustrate(card));
  }
  api.showShareMenu({ fail() {} });
  api.onShareAppMessage(() => {
    const card = services.call((engine) => engine.shareCard()) ?? { title: "", query: "" };
    services.emit({ type: "share", text: card.title, query: card.query });
    return illustrate(card);
  });
}

main();
