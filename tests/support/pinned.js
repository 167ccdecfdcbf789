// Plays a script of tests/fixtures/pinned.json. It imports nothing, so that a browser can load it.

export function playPinned(Game, tableText, { seed, lengthMs, inputs }, frameMs) {
  const game = new Game(tableText, { seed });
  const queue = inputs.split(",").map((input) => input.split(" "));
  for (let now = 0; now < lengthMs; ) {
    const dt = Math.min(frameMs, lengthMs - now);
    while (queue.length > 0 && Number(queue[0][0]) < now + dt) {
      const [time, name, value] = queue.shift();
      game.input(name, Number(value), Number(time) - now);
    }
    game.tick(dt);
    now += dt;
  }
  const { hash } = game.snapshot();
  game.free();
  return hash;
}

/** In a browser, on a server of the project's folder: the hash of every script. */
export async function playAllPinned() {
  const text = async (path) => (await fetch(new URL(`../../${path}`, import.meta.url))).text();
  const { init, Game } = await import("../../dist/npm/index.js");
  await init();
  const hashes = [];
  for (const script of JSON.parse(await text("tests/fixtures/pinned.json"))) {
    hashes.push(
      playPinned(Game, await text(`resource/tables/${script.table}.json`), script, 1000 / 60),
    );
  }
  return hashes;
}
