const frame = document.querySelector("iframe");
const game = new URL("../../dist/web/", location.href);
game.search = new URLSearchParams({
  table: "lantern-night",
  postTo: location.origin,
  events: "score",
});
frame.src = game;

let total = 0;
addEventListener("message", ({ source, origin, data }) => {
  if (source !== frame.contentWindow || origin !== game.origin) return;
  if (data.type === "score") total += data.points;
  document.querySelector("output").value = `${total} points`;
});
