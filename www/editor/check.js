// The bots' check. It runs in a worker, and leaves a heat map over the table.

import { bar, button, h, tableOf } from "./dom.js";
import { say } from "./words.js";

/** @import { Editor } from "./editor.js" */

export class Check {
  /** @type {Worker | undefined} */
  worker;
  games = h("input", { type: "number", min: "1", max: "10000", value: "25" });
  progress = h("progress", { value: 0, ariaLabel: say("Progress") });
  findings = h("div");
  /** The table that the findings are about. */
  checkedText = "";
  outdated = h(
    "p",
    { className: "wrong", hidden: true },
    say("Out of date: the table has changed since this check."),
  );
  /** @type {HTMLImageElement | undefined} The heat map, unless it is switched off. */
  heat;

  /** @param {Editor} editor */
  constructor(editor) {
    this.editor = editor;
    this.starter = button("Run the check", () => this.start(), { className: "primary" });
    this.canceller = button("Cancel", () => this.stop(), { disabled: true });
    this.element = h(
      "section",
      {},
      h(
        "p",
        { className: "hint" },
        say(
          "Four bots play the table. The map shows where their balls went, and where any stuck or escaped.",
        ),
      ),
      h("label", { className: "field" }, say("Games for each"), this.games),
      bar(this.starter, this.canceller, this.progress),
      this.outdated,
      this.findings,
    );
  }

  start() {
    const {
      work,
      gameFiles: { config },
    } = this.editor;
    if (!this.games.reportValidity() || !this.editor.requireValid()) return;
    this.clear();
    this.checkedText = work.text;
    this.worker = new Worker("check-worker.js", { type: "module" });
    this.worker.postMessage({ text: work.text, config, games: this.games.valueAsNumber || 1 });
    this.starter.disabled = true;
    this.canceller.disabled = false;
    this.worker.onerror = ({ message }) => this.fail(message ?? "check-worker.js");
    this.worker.onmessage = ({ data: { share, report, heat, error } }) => {
      if (error) return this.fail(error);
      this.progress.value = share;
      if (report) this.show(report, heat);
    };
  }

  stop() {
    this.worker?.terminate();
    this.worker = undefined;
    this.starter.disabled = false;
    this.canceller.disabled = true;
    this.progress.value = 0;
  }

  /** @param {string} message */
  fail(message) {
    this.stop();
    this.findings.replaceChildren(h("p", { className: "wrong" }, message));
  }

  /** Another table has been opened, which none of this is about. */
  clear() {
    this.stop();
    this.findings.replaceChildren();
    this.heat = undefined;
    this.markIfOutdated();
  }

  /** Findings about an earlier version are dimmed, and their map is taken off the table. */
  markIfOutdated() {
    const { board, work } = this.editor;
    const isOutdated = this.findings.hasChildNodes() && work.text !== this.checkedText;
    this.outdated.hidden = !isOutdated;
    this.findings.style.opacity = isOutdated ? "0.4" : "";
    board.heat = isOutdated ? undefined : this.heat;
    board.redraw();
  }

  /** @type {(report: any, heat: string) => void} */
  show(report, heat) {
    this.stop();
    const image = h("img", { src: `data:image/svg+xml,${encodeURIComponent(heat)}` });
    const toggle = h("input", { type: "checkbox", checked: true });
    image.onload = toggle.onchange = () => {
      this.heat = toggle.checked ? image : undefined;
      this.markIfOutdated();
    };
    const rows = report.bots.map((/** @type {any} */ { bot, ballSeconds, score, winRate }) => [
      say(bot),
      ballSeconds.median.toFixed(1),
      score.median.toLocaleString(),
      `${Math.round(100 * winRate)}%`,
    ]);
    const fed = (/** @type {string} */ feed) =>
      report.shots.filter((/** @type {any} */ shot) => shot.feed === feed);
    const cradled = fed("cradle");
    const windows = fed("rolling").map(
      (/** @type {any} */ { part, flipper, windowMs }, /** @type {number} */ index) => [
        part,
        flipper,
        String(windowMs),
        String(cradled[index].windowMs),
      ],
    );
    /** @type {(name: string, items: string[]) => HTMLElement | false} */
    const list = (name, items) =>
      items.length > 0 && h("p", {}, h("b", {}, `${say(name)}: `), items.slice(0, 20).join(", "));
    const spot = (/** @type {any} */ { x, y, count }) => `(${x}, ${y}) ×${count}`;
    const verdict = report.faults.map((/** @type {string} */ fault) =>
      h("p", { className: "wrong" }, fault),
    );
    this.findings.replaceChildren(
      h(
        "div",
        {},
        ...(verdict.length > 0 ? verdict : [h("p", {}, say("The table is sound."))]),
        tableOf(rows, ["Bot", "Ball, s", "Score", "Wins"]),
        windows.length > 0 && tableOf(windows, ["Shot", "Flipper", "Rolling, ms", "Cradled, ms"]),
        list("Stuck", report.stuckSpots.map(spot)),
        list("Escaped", report.escapeSpots.map(spot)),
        list("Never reached", report.neverReached),
        h("label", { className: "control" }, toggle, say("Show the heat map")),
      ),
    );
  }
}
