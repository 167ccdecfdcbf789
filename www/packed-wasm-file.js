// The built site's wasm. Many static hosts offer gzip at best, and xz is a fifth smaller.

import { XzReadableStream } from "xz-decompress";
import { download } from "./download.js";

export const WASM_FILE = "danzhu_bg.wasm.xz";

export async function readWasm() {
  const packed = new Blob([await download(new URL(WASM_FILE, import.meta.url))]);
  return new Response(new XzReadableStream(packed.stream())).arrayBuffer();
}
