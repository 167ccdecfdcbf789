// `node hide-globals.js FILE`: takes every global out of a wasm file's exports.

import { readFileSync, writeFileSync } from "node:fs";
import binaryen from "binaryen";

const file = process.argv[2];
const bytes = readFileSync(file);
const module = binaryen.readBinary(bytes);
for (const { name, kind } of WebAssembly.Module.exports(new WebAssembly.Module(bytes))) {
  if (kind === "global") module.removeExport(name);
}
writeFileSync(file, module.emitBinary());
