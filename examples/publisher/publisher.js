// A campaign. The same file serves the site, `mount` and both mini games.

const GOAL = 10;

/** @type {import("danzhu").Publisher} */
export default () => ({
  // Everybody plays the same game.
  seed: async () => 7,

  // A real campaign sends `replay` to its own server, which calls `verify` and gives the code.
  async results({ table, score }) {
    if (table.startsWith("guest:") || score < GOAL) return undefined;
    const run = () => console.log(`A challenge to beat ${score} on ${table}`);
    return { lines: ["Your code: TEA"], buttons: [{ text: "Challenge the shop", run }] };
  },
});
