// The three globals that wasm-bindgen's glue needs and a mini game lacks. The bundler gives these
// to the glue by name, so nothing is added to the host's own globals.

import { isDouyin } from "./api.js";

/** Passing more arguments than this to one call can overflow the stack. */
const CHUNK = 4096;

export class TextEncoder {
  /** @param {string} text */
  encode(text) {
    // Half of a surrogate pair becomes U+FFFD, as it does in a browser.
    const whole = text.replace(/[\ud800-\udbff][\udc00-\udfff]|[\ud800-\udfff]/g, (unit) =>
      unit.length === 2 ? unit : "\ufffd",
    );
    const binary = unescape(encodeURIComponent(whole));
    // With no JIT this loop is five times as fast as `Uint8Array.from`.
    const bytes = new Uint8Array(binary.length);
    for (let index = 0; index < bytes.length; index++) bytes[index] = binary.charCodeAt(index);
    return bytes;
  }
}

export class TextDecoder {
  /** @param {Uint8Array} [bytes] Valid UTF-8: they come from Rust strings. */
  decode(bytes = new Uint8Array()) {
    let binary = "";
    for (let start = 0; start < bytes.length; start += CHUNK) {
      binary += Reflect.apply(String.fromCharCode, undefined, bytes.subarray(start, start + CHUNK));
    }
    return /[\x80-\xff]/.test(binary) ? decodeURIComponent(escape(binary)) : binary;
  }
}

export const WebAssembly = {
  Instance: class {},

  /** @type {(file: { path: string }, imports: WXWebAssembly.Imports) => Promise<{ instance: unknown }>} */
  async instantiate({ path }, imports) {
    /** @param {string} path */
    const load = async (path) =>
      (isDouyin ? TTWebAssembly : WXWebAssembly).instantiate(path, imports);
    // Hosts differ on the leading slash, and on whether the instance comes wrapped.
    const result = await load(path).catch((error) =>
      load(`/${path}`).catch(() => Promise.reject(error)),
    );
    return { instance: "instance" in result ? result.instance : result };
  },
};
