// The portals that games.json can name as a `publisher`. Each is a module in this folder.

export const PORTALS = ["poki", "crazygames", "crazygames-no-ads"];
