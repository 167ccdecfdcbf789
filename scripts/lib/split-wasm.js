// Splits the site's wasm in two, so that a first game of pinball need not wait for the rest.
//
// The parts share one memory and one table. The first imports the later one's functions, which
// www/packed-engine.js provides. Which part a function is in changes only when it is downloaded.

import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { runPackage } from "./run.js";

/**
 * By their Rust names. Whatever only these call goes with them. The largest are `#[inline(never)]`,
 * or they would be folded into callers that stay.
 */
const LATER = new RegExp(
  [
    "game::modes::(run|pegs|bricks|volley)::",
    "table::(run|volley|rulebook)::",
    "danzhu_engine::(daily|practice|bots)::",
    "stored::(format1|challenge_link)::",
    "stored::.*Deserialize",
    "Deserialize for danzhu_engine::event::Event",
    "stored::.*from_json",
    "app::(rewards|race|autoplay)::",
    "app::scenes::(?!home|picker|play|notice|message)",
    "app::scenes::play::(results|choosing|rewinding|helpers|tally|sharing)::",
    "view::(run_overlay|volley_overlay|result_card|helper_faces)::",
    "view::looks::(pegs|bricks|paddle|launcher|numbered|piece)::",
  ].join("|"),
);
/** Functions that compile alike are merged under any one of their names, and those are short. In characters. */
const SHORT = 2500;
const NAME = String.raw`\$(?:"(?:[^"\\]|\\.)*"|[^\s()]+)`;

/** @type {(text: string, before: string) => string[]} */
const namesIn = (text, before) =>
  Array.from(text.matchAll(new RegExp(`${before}(${NAME})`, "g")), (match) => match[1]);

/**
 * What an import would say of a function, a memory, a table or a global.
 * @param {string} item
 */
function declaration(item) {
  const [line] = item.split("\n", 1);
  if (line.startsWith("(import")) return line.replace(/^\(import "[^"]*" "[^"]*" |\)$/g, "");
  return line.startsWith("(func") ? `${line})` : line.replace(/ \(i32\.const \d+\)/, "");
}

/**
 * The imports and the exports that pass these from one part to the other.
 * @type {(declarations: string[], from: string) => [string[], string[]]}
 */
const link = (declarations, from) => [
  declarations.map((it, index) => `(import "${from}" "${index}" ${it})`),
  declarations.map(
    (it, index) => `(export "${index}" ${it.split(" ")[0]} ${namesIn(it, " ")[0]}))`,
  ),
];

/**
 * Writes both parts of a wasm that still has its functions' names.
 * @type {(whole: string, first: string, later: string, flags: string[]) => void}
 */
export function splitWasm(whole, first, later, flags) {
  const scratch = `${whole}.wat`;
  runPackage("binaryen/bin/wasm-dis", [whole, "--all-features", "-o", scratch]);
  const items = readFileSync(scratch, "utf8")
    .replace(/\n( ;;.*\n)*\)\s*$/, "")
    .split(/\n (?=\()/)
    .slice(1);
  /** @param {...string} kinds */
  const all = (...kinds) => items.filter((it) => kinds.some((kind) => it.startsWith(`(${kind} `)));
  const bodies = new Map(all("func").map((body) => [namesIn(body, String.raw`^\(func `)[0], body]));
  /** @param {string} name */
  const calledBy = (name) => namesIn(bodies.get(name) ?? "", "call ");

  /** @param {string} name */
  const staysIfWanted = (name) =>
    bodies.has(name) && (!LATER.test(name) || String(bodies.get(name)).length < SHORT);

  const entries = namesIn(all("export", "elem", "start").join(), " ");
  const kept = new Set(entries.filter(staysIfWanted));
  for (const name of kept)
    for (const callee of calledBy(name)) if (staysIfWanted(callee)) kept.add(callee);
  const moved = [...bodies.keys()].filter((name) => !kept.has(name));
  const wanted = new Set([...entries, ...[...kept].flatMap(calledBy)]);
  const borrowed = moved.filter((name) => wanted.has(name));
  const lent = [...new Set(moved.flatMap(calledBy))].filter((name) => !moved.includes(name));

  const functions = all("import", "func").map(declaration);
  const signatures = new Map(functions.map((text) => [namesIn(text, " ")[0], text]));
  /** @param {string} name */
  const signature = (name) => signatures.get(name) ?? "";
  const shared = all("memory", "table", "global").map(declaration);
  const [firstImports, laterExports] = link(borrowed.map(signature), "later");
  const [laterImports, firstExports] = link([...lent.map(signature), ...shared], "first");

  /** @type {(path: string, parts: (string | undefined)[][]) => void} */
  const write = (path, parts) => {
    writeFileSync(scratch, `(module\n${[...all("type"), ...parts.flat()].join("\n")}\n)`);
    runPackage("binaryen/bin/wasm-opt", [scratch, ...flags, "-o", path]);
  };
  const rest = items.filter((item) => !/^\((type|import|func) /.test(item));
  const keptBodies = [...bodies].filter(([name]) => kept.has(name)).map(([, body]) => body);
  write(first, [all("import"), firstImports, rest, firstExports, keptBodies]);
  write(later, [laterImports, laterExports, moved.map((name) => bodies.get(name))]);
  rmSync(scratch);
}
