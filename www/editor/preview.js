// The table in 3D, beside the board. It is the game's own renderer, and follows each edit.

import { startPlayer } from "../player.js";
import { createDraftHost } from "./draft-host.js";

/** @import { Editor } from "./editor.js" */

/** A table's model takes a while to build, so that waits for the hand to rest this long, in ms. */
const REST_MS = 120;

export class Preview {
  /** @type {ReturnType<typeof startPlayer> | undefined} */
  starting;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  timer;

  /**
   * @param {HTMLElement} element
   * @param {Editor} editor
   */
  constructor(element, editor) {
    this.element = element;
    this.editor = editor;
  }

  get isOn() {
    return this.starting !== undefined;
  }

  /** @param {boolean} isOn Turning it on again gives it any new images. */
  turn(isOn) {
    this.starting?.then(({ player }) => player.destroy());
    this.starting = undefined;
    this.element.hidden = !isOn;
    this.element.replaceChildren();
    if (!isOn) return;
    const host = createDraftHost(this.element, this.editor.images, {
      games: { games: [], daily: null, rewards: null },
    });
    this.starting = startPlayer(host, { scaleMode: "showAll", renderer: "webgl" });
    this.update();
  }

  update() {
    clearTimeout(this.timer);
    this.timer = setTimeout(async () => {
      const services = (await this.starting)?.services;
      const { draft, text } = this.editor.validation;
      if (draft) services?.call((engine) => engine.preview(text));
    }, REST_MS);
  }
}
