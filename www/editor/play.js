// The real game, over the editor, on the table as it is now, beside what its rules are doing.

import { startPlayer } from "../player.js";
import { bar, button, h, hint, showDialog } from "./dom.js";
import { createDraftHost, DRAFT_ID } from "./draft-host.js";
import { modesKeyOf } from "./names.js";
import { describeRule } from "./sentences.js";
import { say } from "./words.js";

/** @import { Editor } from "./editor.js" */
/** @import { Point, RuleWatch, Table } from "./types.js" */

/** The panel is brought up to date this often, and a rule that has fired is lit for this long, in ms. */
const WATCH_MS = 150;
const LIT_MS = 1200;

/** @type {(table: Table, watch: RuleWatch, nowMs: number) => HTMLElement[]} */
function describeRules(table, { modes, rules, counters }, nowMs) {
  const modeLines = modes.map(({ id, made, needed, secondsLeft, isWaiting }) => {
    const words = [
      id,
      needed && `${made}/${needed}`,
      secondsLeft !== null && `${secondsLeft} s`,
      isWaiting && say("waiting"),
    ];
    return h("p", {}, words.filter(Boolean).join(" · "));
  });
  const ruleLines = rules.map(({ list, owner, index, firedAtMs }) => {
    const holder =
      list === "always"
        ? undefined
        : table.rules[list === "modes" ? modesKeyOf(table) : list][owner];
    const rule = (holder?.rules ?? table.rules.always)[index];
    const isLit = firedAtMs !== null && nowMs - firedAtMs < LIT_MS;
    return h(
      "p",
      { className: isLit ? "fired" : "" },
      holder && h("b", {}, `${holder.id ?? holder.name}: `),
      describeRule(rule),
    );
  });
  const counterLines = counters.map(([name, count]) => h("p", {}, `${name} = ${count}`));
  const sections = Object.entries({
    "Running modes": modeLines,
    "Rules that hold now": ruleLines,
    Counters: counterLines,
  });
  const shown = sections.flatMap(([name, lines]) =>
    lines.length > 0 ? [h("h2", {}, say(name)), ...lines] : [],
  );
  return shown.length > 0 ? shown : [hint(say("No rule is running."))];
}

/** @type {(editor: Editor, ball?: Point) => Promise<void>} */
export async function play({ work: { text, table }, images }, ball) {
  const stage = h("div");
  const panel = h("section", {
    ariaLabel: say("Rules"),
    hidden: ["pegs", "bricks"].includes(table.mode),
  });
  const again = button("Drop it again", () => drop(), { hidden: !ball });
  const back = button("Back to the editor", () => dialog.close(), { className: "primary" });
  const dialog = showDialog({ className: "play" }, bar(back, again), stage, panel);
  // The game would take Escape to pause.
  dialog.addEventListener("keydown", ({ code }) => code === "Escape" && dialog.close(), {
    capture: true,
  });

  const starting = startPlayer(createDraftHost(stage, images, { text }), {
    table: DRAFT_ID,
    scaleMode: "fixedWidth",
  });
  dialog.addEventListener("close", async () => (await starting).player.destroy());
  const { player, services } = await starting;
  function drop() {
    if (!dialog.open) return;
    // The click on the button has paused the game.
    player.resume();
    if (ball) services.call((engine) => engine.dropBall(...ball));
    /** @type {HTMLElement} */ (stage.firstChild).focus();
  }
  function watch() {
    const snapshot = player.snapshot();
    const rules = snapshot?.table === DRAFT_ID && services.call((engine) => engine.ruleWatch());
    panel.replaceChildren(
      ...(snapshot && rules ? describeRules(table, rules, snapshot.timeMs) : []),
    );
    if (dialog.open) setTimeout(watch, WATCH_MS);
  }
  Object.assign(window, { danzhu: player });
  drop();
  watch();
}
