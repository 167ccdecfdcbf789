import { mount } from "danzhu";

mount(document.body, { table: "pegs-01" }).then((player) => {
  player.on("score", () => {
    document.title = `Score ${player.snapshot()?.score}`;
  });
});
