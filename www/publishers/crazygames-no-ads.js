// CrazyGames during a Basic Launch, which has no ads.

import crazyGames from "./crazygames.js";

/** @type {import("../types.js").Publisher} */
export default (player) => crazyGames(player, false);
