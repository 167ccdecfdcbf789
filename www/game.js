// The package's `Game`: the engine's simulation, with its arguments checked.

import { Simulation } from "../pkg/danzhu.js";
import { checkText, plainCopy } from "./arguments.js";

/** @import { GameEvent, GameOptions, InputName, Snapshot } from "./types.js" */

/** One game, with no screen and no sound. The same table, seed and timed inputs give the same game. */
export class Game {
  /** @type {Simulation | undefined} */
  #simulation;
  /** @type {Simulation | undefined} On its way from `load` to the constructor. */
  static #loaded;

  /**
   * @param {string} tableText A table's JSON.
   * @param {GameOptions} [options]
   */
  constructor(tableText, options) {
    checkText(tableText, "tableText: expected a table's JSON, as a string");
    this.#simulation = Game.#loaded ?? new Simulation(tableText, plainCopy(options ?? {}, 2));
    Game.#loaded = undefined;
  }

  /**
   * Goes on from exactly where a game was saved.
   * @param {string} text From `save`.
   */
  static load(text) {
    checkText(text, "text: expected a saved game, as a string");
    Game.#loaded = Simulation.load(text);
    return new Game("");
  }

  get #live() {
    if (!this.#simulation) throw new Error("This game has been freed");
    return this.#simulation;
  }

  /**
   * @param {InputName} name
   * @param {number} [value]
   * @param {number} [afterMs] How long after the end of the last tick it happens.
   */
  input(name, value = 0, afterMs = 0) {
    this.#live.input(String(name), Number(value), Number(afterMs));
  }

  /** @param {number} dtMs Over 250 counts as 250; negative or NaN counts as 0. */
  tick(dtMs) {
    this.#live.tick(Number(dtMs));
  }

  /** @returns {GameEvent[]} Those since the last call, or the latest 1,024 of them. */
  events() {
    return this.#live.events();
  }

  /** @returns {Snapshot} */
  snapshot() {
    return this.#live.snapshot();
  }

  /** @returns {string} The whole game as it is now, with its table. */
  save() {
    return this.#live.save();
  }

  /** @returns {string} The game up to now, with its table, for `danzhu replay` or the game's Import. */
  replay() {
    return this.#live.replay();
  }

  /** Starts again, with the same table and seed. */
  restart() {
    this.#live.restart();
  }

  /** Gives the game's memory back. It cannot be used afterwards. */
  free() {
    this.#simulation?.free();
    this.#simulation = undefined;
  }
}
