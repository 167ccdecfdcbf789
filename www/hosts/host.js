// What the shell needs from the place where it runs. This file has types only.

/** @import { Publisher } from "../types.js" */

/**
 * @typedef {object} Host
 * @property {HTMLCanvasElement} canvas The screen.
 * @property {(wantsWebGl: boolean) => Surface} openSurface The screen's context, of the kind that is
 *   wanted if the host can give that.
 * @property {boolean} [canReplaceCanvas] Whether each surface is on a new canvas.
 * @property {() => HTMLCanvasElement} createCanvas An off-screen one.
 * @property {string} fontFamily
 * @property {string} language
 * @property {boolean} hasTouch
 * @property {boolean} [wasReloaded]
 * @property {() => boolean} [prefersReducedMotion] Whether the system asks for reduced motion.
 * @property {() => import("../stage.js").Screen} measure
 * @property {(fit: import("../stage.js").Fit) => void} place Shows the canvas at its fitted size.
 * @property {(brand: import("../brand.js").Brand) => void} dress
 * @property {(logo: CanvasImageSource | undefined) => void} showLogo On the loading screen.
 * @property {(url: string) => Promise<string>} loadFont Returns its family.
 * @property {() => number} now In ms, on the clock that frames and inputs are timed by.
 * @property {(draw: (timeMs: number) => void) => () => void} requestFrame Returns a cancel.
 * @property {(listener: Listener) => void} listen
 * @property {() => Iterable<import("../gamepads.js").Pad | null>} gamepads
 * @property {() => Promise<void>} loadEngine
 * @property {() => Promise<void> | undefined} [completeEngine] Loads the part of it that a first game of
 *   pinball does not need.
 * @property {(url: string) => Promise<ArrayBuffer>} readBytes From the resource folder.
 * @property {(url: string) => Promise<CanvasImageSource>} readImage
 * @property {() => Speaker} createAudio
 * @property {boolean} [runsAlone] Whether nothing else can write to its storage.
 * @property {boolean} [needsFreshAudio] Whether its audio context must be made again after it was hidden.
 * @property {() => string[]} keys May throw.
 * @property {(key: string) => string | undefined} load May throw.
 * @property {(key: string, text?: string) => void} store With no text, removes the key. May throw.
 * @property {(text: string) => void} [copyText]
 * @property {() => void} [vibrate]
 * @property {Sharing} [sharing]
 * @property {(text: string, picture?: HTMLCanvasElement) => Promise<Told>} shareResult
 * @property {(question: string, text: string) => Promise<string | undefined>} askText A line of
 *   text, or nothing if the player gives up.
 * @property {(name: string, text: string) => Promise<Told>} exportFile
 * @property {() => Promise<Uint8Array | Told>} importFile
 * @property {boolean} [hasWideCards] Whether a shared picture is five by four.
 * @property {(key?: string) => void} [openEditor] On the table that is under a key in storage.
 * @property {() => void} [openSidebar]
 * @property {boolean} [cameFromSidebar]
 * @property {() => void} [openPrivacyPolicy]
 * @property {{ tables: string[], show: (table: string) => Promise<Told> }} [friends] The host's own boards.
 * @property {(names: string[]) => (Publisher | Promise<Publisher>)[]} publishers For those in games.json.
 * @property {(request: HttpRequest) => Promise<{ status: number, body: string }>} http
 * @property {(screen: Description) => void} [describe]
 * @property {(share: number | undefined) => void} showProgress `undefined` hides the bar.
 * @property {(message: string, button?: "retry" | "menu" | "reload") => Promise<void>} showError
 *   Resolves when the player presses the button.
 * @property {() => void} reload
 * @property {() => void} destroy
 */

/**
 * @typedef {{ context: RenderingContext | null, isWebGl: boolean }} Surface
 * @typedef {{ method: string, url: string, token: string, body: string }} HttpRequest
 * @typedef {string | undefined} Told What to tell the player, by its key in the language files.
 * @typedef {{ title: string, query: string, imageUrl?: string }} Card
 * @typedef {{ room: number, share: (card: Card) => Promise<Told> }} Sharing `room` is for the query.
 *
 * @typedef {object} Description What is on the screen. Boxes are in shares of the canvas.
 * @property {string} language
 * @property {string[]} lines
 * @property {{ label: string, corner: number[], size: number[] }[]} buttons
 * @property {number} [focus]
 * @property {string} [alert]
 * @property {boolean} hasWayBack
 */

/**
 * @typedef {object} Speaker
 * @property {(entry: import("../manifest.js").Entry, read: () => Promise<ArrayBuffer>) => Promise<void>} add
 * @property {() => void} unlock Called at each moment when the host may let sound start.
 * @property {(name: string, volume: number, rate: number, pan: number) => void} play
 * @property {(name?: string, lift?: string, volume?: number) => void} setMusic
 * @property {(name: string | undefined, volume: number, rate: number) => void} [setRolling]
 * @property {(name: string) => void} [remove] Frees a decoded sound.
 * @property {() => void} [rebuild]
 * @property {() => void} close
 */

/**
 * @typedef {"down" | "move" | "up" | "cancel"} TouchPhase
 *
 * @typedef {object} Listener
 * @property {(phase: TouchPhase, id: number, x: number, y: number, timeMs: number) => void} touch
 *   `x` and `y` run from 0 to 1 across the canvas.
 * @property {(code: string, isDown: boolean, timeMs: number) => boolean} key Whether it was used.
 * @property {(distance: number) => boolean} scroll In heights of the canvas. Whether it was used.
 * @property {(button: number) => void} press By its place in the last description.
 * @property {(button: number) => void} focus
 * @property {() => void} gesture A moment at which the host may let sound start.
 * @property {() => void} blur The player's attention has gone elsewhere.
 * @property {() => void} hide
 * @property {() => void} show
 * @property {() => void} resize Also when the canvas has lost its pixels.
 * @property {() => void} storage Another tab has stored a profile.
 */

export {};
