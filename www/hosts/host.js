// What the shell needs from the place where it runs. This file has types only.

/**
 * @typedef {object} Host
 * @property {HTMLCanvasElement} canvas The screen.
 * @property {() => HTMLCanvasElement} createCanvas An off-screen one.
 * @property {string} fontFamily
 * @property {boolean} hasTouch
 * @property {() => import("../stage.js").Screen} measure
 * @property {(fit: import("../stage.js").Fit) => void} place Shows the canvas at its fitted size.
 * @property {() => number} now In ms, on the clock that frames and inputs are timed by.
 * @property {(draw: (timeMs: number) => void) => () => void} requestFrame Returns a cancel.
 * @property {(listener: Listener) => void} listen
 * @property {() => Promise<void>} loadEngine
 * @property {(url: string) => Promise<ArrayBuffer>} readBytes From the resource folder.
 * @property {(url: string) => Promise<string>} readText
 * @property {(url: string) => Promise<CanvasImageSource>} readImage
 * @property {() => Speaker} createAudio
 * @property {(key: string) => string | undefined} load May throw.
 * @property {(key: string, text: string) => void} store May throw.
 * @property {(text: string) => void} copyText
 * @property {() => void} vibrate
 * @property {(card: { title: string, query: string }) => void} [share]
 * @property {() => void} [openSidebar]
 * @property {(share: number | undefined) => void} showProgress `undefined` hides the bar.
 * @property {(message: string, button?: string) => Promise<void>} showError
 *   Resolves when the player presses the button, which says Retry unless told otherwise.
 * @property {() => void} destroy
 */

/**
 * @typedef {object} Speaker
 * @property {(entry: import("../manifest.js").Entry, read: () => Promise<ArrayBuffer>) => Promise<void>} add
 * @property {() => void} unlock Called at each moment when the host may let sound start.
 * @property {(name: string, volume: number, rate: number, pan: number) => void} play
 * @property {(name?: string, lift?: string) => void} setMusic
 * @property {() => void} close
 */

/**
 * @typedef {"down" | "move" | "up" | "cancel"} TouchPhase
 *
 * @typedef {object} Listener
 * @property {(phase: TouchPhase, id: number, x: number, y: number, timeMs: number) => void} touch
 *   `x` and `y` run from 0 to 1 across the canvas.
 * @property {(code: string, isDown: boolean, timeMs: number) => boolean} key Whether it was used.
 * @property {() => void} gesture A moment at which the host may let sound start.
 * @property {() => void} blur
 * @property {() => void} hide
 * @property {() => void} show
 * @property {() => void} resize Also when the canvas has lost its pixels.
 */

export {};
