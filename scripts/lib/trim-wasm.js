// `node trim-wasm.js FILE`: takes out of a players' wasm what only a developer could use.
//
// A panic becomes a plain trap, with no message and no place in the source. That needs the names of
// the functions, so it comes before they are stripped. Exported globals go too: iOS cannot have
// them in a mini game, and nothing reads them.

import { readFileSync, writeFileSync } from "node:fs";
import binaryen from "binaryen";

/** Functions that never return, and the `Debug` printing that only their messages use. */
const FOR_PANICS =
  /^(core|std|alloc)\b.*(::panicking::|_failed|_fail(_rt)?$|::panic_already_|handle_(alloc_)?error|capacity_overflow|rust_oom)|^<.* as core\S*::fmt::Debug>::fmt|^<std\S*::panicking::|assert_failed$/;
const SOURCE_PATH = /[\w/\\.:@-]+\.rs\0/g;

/**
 * Zeroes each source path, and each record of a line and a column that points to it.
 * @type {(data: Buffer, address: number) => void}
 */
function forgetLocations(data, address) {
  /** @type {Set<number>} Where each path ends. */
  const ends = new Set();
  for (const { index, 0: path } of data.toString("latin1").matchAll(SOURCE_PATH))
    ends.add(address + index + path.length - 1);
  /** @type {number[][]} */
  const spans = [];
  for (let at = -address & 3; at + 16 <= data.length; at += 4) {
    const [start, length] = [data.readUInt32LE(at), data.readUInt32LE(at + 4)];
    if (length > 3 && start >= address && ends.has(start + length))
      spans.push([at, at + 16], [start - address, start - address + length]);
  }
  for (const [from, to] of spans) data.fill(0, from, to);
}

const file = process.argv[2];
const bytes = readFileSync(file);
const module = binaryen.readBinary(bytes);

for (let index = 0; index < module.getNumFunctions(); index++) {
  const reference = module.getFunctionByIndex(index);
  const name = binaryen
    .getFunctionInfo(reference)
    .name.replace(/\\([\da-f]{2})/g, (_, hex) => String.fromCharCode(Number.parseInt(hex, 16)));
  if (FOR_PANICS.test(name))
    Reflect.get(binaryen, "Function").setBody(reference, module.unreachable());
}
for (const { name, kind } of WebAssembly.Module.exports(new WebAssembly.Module(bytes))) {
  if (kind === "global") module.removeExport(name);
}

// The names are kept, since sorting the functions by them helps gzip.
binaryen.setDebugInfo(true);
const trimmed = Buffer.from(module.emitBinary());
// Binaryen's types lack this method, and `Function.setBody`.
const constants = Reflect.get(module, "getDataSegmentInfo")(module.getDataSegmentByIndex(0));
const start = trimmed.indexOf(Buffer.from(constants.data));
if (start < 0) throw new Error("The constants are not where they were expected");
forgetLocations(trimmed.subarray(start, start + constants.data.byteLength), constants.offset);
writeFileSync(file, trimmed);
