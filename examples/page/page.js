// With no bundler, copy the package's dist/npm folder to your site and import from there.
import { mount } from "../../dist/npm/index.js";

for (const [id, table] of [
  ["pinball", "lantern-night"],
  ["bricks", "bricks-01"],
]) {
  const player = await mount(/** @type {HTMLElement} */ (document.getElementById(id)), { table });
  player.on("launch", () => document.querySelector("output")?.append(`${id} launched. `));
}
