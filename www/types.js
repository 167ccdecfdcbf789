// The types of the package's interface. This file has no code.

/**
 * @typedef {"left" | "right" | "launch" | "cancel" | "nudge" | "aim" | "paddle" | "pick" | "place" | "reroll" | "continue" | "rewind"} InputName
 * @typedef {"fixedWidth" | "showAll"} ScaleMode
 * @typedef {"auto" | "webgl" | "canvas"} RendererOption
 */

/**
 * @typedef {object} Tuning
 * @property {number} [gravity] Down the table, in px/s².
 * @property {number} [maxBallSpeed] In px/s.
 * @property {number} [flipperSensitivity] Scales the flippers' strength.
 * @property {number} [damping] The share of its speed that a ball keeps in an impact.
 * @property {number} [chargeMs] How long a launch takes to reach full power.
 * @property {number} [minPower] The launch speed of a tap, in px/s.
 * @property {number} [maxPower] The launch speed of a full charge, in px/s.
 */

/**
 * @typedef {object} GameOptions
 * @property {number} [seed] A whole number from 0 to 2³² − 1.
 * @property {Tuning} [tuning] Overrides the table's.
 */

/**
 * @typedef {object} VerifyOptions
 * @property {string} table The JSON of the table that it has to have been played on.
 * @property {number} [seed] Without it, any.
 * @property {Tuning} [tuning] Overrides the table's.
 * @property {number} [continues] How many it may have had, free rerolls included. Without it, none.
 */

/**
 * @typedef {object} Snapshot
 * @property {string} table Its id. In a player, one from a link or a file is `guest:<digest>`.
 * @property {"waiting" | "playing" | "gameOver"} phase
 * @property {boolean} won
 * @property {number} timeMs Whole simulated milliseconds.
 * @property {number} score
 * @property {number} lives The current ball included. In Volley, the balls of a volley.
 * @property {{ x: number, y: number, vx: number, vy: number }[]} balls
 * @property {number} rescues How often the stuck-ball guard has acted.
 * @property {string} hash Equal for two games in the same state.
 * @property {RunSnapshot | null} run Null unless the game is a run, or Volley.
 */

/**
 * While `offers` or `sockets` is not empty, `launch` is ignored.
 * @typedef {object} RunSnapshot
 * @property {number} round The night or the turn being played, or about to be, from 1.
 * @property {number} quota The score to reach in that night. In Volley, 0.
 * @property {string[]} offers The ids that `pick` chooses among, by index. -1 skips.
 * @property {number[]} sockets Those that `place` can put the picked part in.
 * @property {string[]} held
 */

/**
 * @typedef {{ type: string, timeMs: number, part?: string, x?: number, y?: number, ball?: number, [detail: string]: unknown }} GameEvent
 */

/**
 * @typedef {object} MountOptions
 * @property {string} [table] The id of a table to open. Without it, the home screen.
 * @property {string | URL} [resourceRoot] A folder with a default.res.json. Without it, the package's.
 * @property {string} [locale] `en` or `zh`, with or without a region.
 * @property {ScaleMode} [scaleMode]
 * @property {RendererOption} [renderer] `auto` is WebGL wherever it works and is fast enough.
 * @property {Publisher | { default: Publisher }} [publisher] In place of any that games.json names.
 */

/**
 * @typedef {(player: Player) => PublisherMembers | undefined | void} Publisher
 *
 * @typedef {object} PublisherMembers Each is looked up whenever it is wanted, so it may be a getter.
 * @property {(table: string) => Promise<number | undefined> | number | undefined} [seed] For a new game.
 * @property {(kind: "continue" | "reroll") => Promise<boolean> | boolean} [reward] Shows a rewarded
 *   ad, and says whether it was watched.
 * @property {() => unknown} [interlude] A break between games, until its promise settles.
 * @property {(game: GameOutcome) => Promise<ResultsExtras | undefined> | ResultsExtras | undefined} [results]
 * @property {boolean} [muted] Turns the sound off.
 *
 * @typedef {{ table: string, score: number, replay: string }} GameOutcome
 * @typedef {{ lines?: string[], buttons?: { text: string, run: () => unknown }[] }} ResultsExtras
 */

/**
 * @typedef {object} Player
 * @property {() => Snapshot | null} snapshot
 * @property {{ width: number, height: number }} stage In design pixels.
 * @property {(type: string, listener: (event: GameEvent) => void) => () => void} on
 *   Returns a function that removes the listener.
 * @property {"webgl" | "canvas"} renderer The one in use.
 * @property {() => void} pause
 * @property {() => void} resume
 * @property {() => void} destroy
 */

export {};
