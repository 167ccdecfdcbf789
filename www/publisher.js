// The publishers of one player, as one. They are foreign code, and nothing that they do stops the game.

import { within } from "./waiting.js";

/** @import { GameOutcome, Player, Publisher, PublisherMembers, ResultsExtras } from "./types.js" */

/** The game waits this long, in ms, for a module or for a seed. */
const PATIENCE_MS = 4000;
const MOST_LINES = 6;
const MOST_BUTTONS = 3;
const MOST_LETTERS = 200;

/** @param {unknown} words */
const toLine = (words) =>
  Array.from(String(words).replace(/\s+/g, " ")).slice(0, MOST_LETTERS).join("");

export class Publishers {
  /** @type {PublisherMembers[]} Of two with the same member, the later is used. */
  all = [];
  /** @type {NonNullable<ResultsExtras["buttons"]>} Those of the latest results. */
  buttons = [];
  /** @type {Promise<unknown> | undefined} */
  loading;

  /**
   * @param {Player} player
   * @param {(error: unknown) => void} onFault
   */
  constructor(player, onFault) {
    this.player = player;
    this.onFault = onFault;
  }

  /**
   * Starts each, the first time that it is called. One that is late joins in when it comes.
   * @param {() => (Publisher | Promise<Publisher>)[]} list
   */
  load(list) {
    this.loading ??= Promise.all(
      list().map((publisher, index) => {
        const start = async () => {
          this.all[index] = (await (await publisher)(this.player)) ?? {};
        };
        return within(start(), PATIENCE_MS).catch(this.onFault);
      }),
    );
    return this.loading;
  }

  /** @param {keyof PublisherMembers} member */
  withMember(member) {
    return this.all.filter((members) => {
      try {
        return Boolean(members[member]);
      } catch (error) {
        this.onFault(error);
        return false;
      }
    });
  }

  /** @param {keyof PublisherMembers} member */
  has(member) {
    return this.withMember(member).length > 0;
  }

  /** @param {string} table */
  async seed(table) {
    const asked = Promise.resolve(this.withMember("seed").pop()?.seed?.(table));
    const seed = (await within(asked, PATIENCE_MS)) ?? undefined;
    if (seed !== undefined && seed !== seed >>> 0)
      throw new Error(
        `seed: expected a whole number from 0 to 4294967295, found ${typeof seed} ${seed}`,
      );
    return seed;
  }

  /** @param {"continue" | "reroll"} kind */
  async reward(kind) {
    return (await this.withMember("reward").pop()?.reward?.(kind)) === true;
  }

  async interlude() {
    await this.withMember("interlude").pop()?.interlude?.();
  }

  /** @param {GameOutcome} outcome */
  async results(outcome) {
    /** @type {typeof this.buttons} */
    const buttons = [];
    // An answer that comes after the next game's cannot take its buttons' places.
    this.buttons = buttons;
    /** @param {PublisherMembers} members */
    const ask = async (members) => members.results?.({ ...outcome });
    const answers = await Promise.all(
      this.withMember("results").map((members) => ask(members).catch(this.onFault)),
    );
    buttons.push(...answers.flatMap((answer) => answer?.buttons ?? []).slice(0, MOST_BUTTONS));
    const lines = answers.flatMap((answer) => answer?.lines ?? []).slice(0, MOST_LINES);
    return { lines: lines.map(toLine), buttons: buttons.map(({ text }) => toLine(text)) };
  }

  /** @param {number} index */
  async runButton(index) {
    await this.buttons[index]?.run();
  }
}
