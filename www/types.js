// The types of the package's interface. This file has no code.

/**
 * @typedef {"left" | "right" | "launch" | "cancel" | "nudge" | "aim" | "paddle" | "pick" | "place" | "reroll" | "continue" | "rewind"} InputName
 * @typedef {"fixedWidth" | "showAll"} ScaleMode
 * @typedef {"auto" | "webgl" | "canvas"} RendererOption
 * @typedef {string | URL | ArrayBuffer | ArrayBufferView} WasmSource In Node, text may be a path.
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
 * By type, what each of a player's events has besides. src/event.rs says what they mean.
 * @typedef {(
 *   & Record<"launch" | "impact" | "hit" | "climb", { speed: number }>
 *   & Record<"flip", { side: "left" | "right", pressed: boolean }>
 *   & Record<"nudge", { direction: number }>
 *   & Record<"tiltWarning", { count: number }>
 *   & Record<"score" | "jackpot" | "superJackpot", { points: number }>
 *   & Record<"combo", { length: number }>
 *   & Record<"multiplier", { times: number }>
 *   & Record<"taskStart", { task: number }>
 *   & Record<"progress", { task: number, remaining: number }>
 *   & Record<"taskDone", { task: number, points: number }>
 *   & Record<"star", { goal: number }>
 *   & Record<"bonus", { points: number, times: number }>
 *   & Record<"power", { power: string }>
 *   & Record<"pickup", { drop: string }>
 *   & Record<"beam" | "arc", { from: [number, number] }>
 *   & Record<"style", { style: string, points: number }>
 *   & Record<"gameOver", { won: boolean, table: string, score: number, replay: string }>
 *   & Record<"night", { night: number }>
 *   & Record<"turn", { turn: number }>
 *   & Record<"nightEnd" | "coins", { coins: number }>
 *   & Record<"picked" | "fired", { pick: number }>
 *   & Record<"mult", { change: number }>
 *   & Record<"clock", { seconds: number }>
 *   & Record<"blast", { radius: number }>
 *   & Record<"rocket", { reach: number }>
 *   & Record<"bossHit", { damage: number }>
 *   & Record<"start", { table: string, resumed: boolean }>
 *   & Record<"screen", { name: string }>
 *   & Record<"share", { text: string, query: string }>
 *   & Record<"error", { message: string }>
 *   & Record<
 *     | "charge" | "return" | "bankDown" | "bankReset" | "eject" | "divert" | "drain"
 *     | "escape" | "rescue" | "tilt" | "locked" | "multiball" | "rewind" | "continue"
 *     | "ballSaved" | "extraBall" | "break" | "catch" | "lightning" | "regrow" | "cleared"
 *     | "ballEnd" | "quotaMet" | "newBall" | "wave" | "ignite" | "gild" | "sprout"
 *     | "toughen" | "bossActs" | "bossDown",
 *     unknown>
 * )} EventFields
 */

/**
 * @template {keyof EventFields} Type
 * @typedef {GameEvent & { type: Type } & EventFields[Type]} EventOf
 */

/**
 * Returns a function that removes the listener.
 * @typedef {{
 *   <Type extends keyof EventFields>(type: Type, listener: (event: EventOf<Type>) => void): () => void,
 *   (type: string, listener: (event: GameEvent) => void): () => void,
 * }} On
 */

/**
 * @typedef {object} MountOptions
 * @property {string} [table] The id of a table to open. Without it, the home screen.
 * @property {string | URL} [resourceRoot] A folder with a default.res.json. Without it, the package's.
 * @property {string} [locale] One of the game's languages, with or without a region.
 * @property {ScaleMode} [scaleMode]
 * @property {RendererOption} [renderer] `auto` is WebGL wherever it works and is fast enough.
 * @property {Publisher | { default: Publisher }} [publisher] In place of any that games.json names.
 * @property {AbortSignal} [signal] Cancels the mount, or destroys the player.
 * @property {string} [storageKey] Keeps this game's saves apart from those of others on the origin.
 * @property {(error: Error) => void} [onError] The game has not loaded, or has stopped. It offers a retry.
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
 * @property {On} on
 * @property {"webgl" | "canvas"} renderer The one in use.
 * @property {() => void} pause
 * @property {() => void} resume
 * @property {() => void} destroy
 */

export {};
