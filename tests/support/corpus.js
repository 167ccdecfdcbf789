// The frozen corpus of format 1. Its folder's README says what is in it.

import { readFileSync } from "node:fs";
import { brotliDecompressSync } from "node:zlib";

const FOLDER = "tests/fixtures/format-1";
export const corpus = JSON.parse(brotliDecompressSync(readFileSync(`${FOLDER}/corpus.json.br`)));
