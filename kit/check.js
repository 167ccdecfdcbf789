// `danzhu-kit check`: all that a studio would be sorry to ship.

import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe } from "../www/errors.js";
import { engine, VOCABULARY } from "./engine.js";
import { checkIcon, findUnreadableMedia } from "./media.js";
import { hostsOf, writeMiniGame } from "./mini-games.js";
import { ICONS } from "./project.js";
import { findMissingTranslations } from "./translations.js";

/** @import { Fault, Project, Source } from "./project.js" */

/** @type {(project: Project) => Fault[]} */
const findFaintTexts = ({ sources }) =>
  sources.flatMap(({ file, needs }) =>
    needs.faintTexts.map(({ ink, paper, contrast, least }) => ({
      file,
      message: `theme: \`${ink}\` on \`${paper}\` has a contrast of ${Math.floor(10 * contrast) / 10}, and needs ${least} to be read`,
    })),
  );

/** @type {(project: Project) => Fault[]} */
function findMissingFiles({ manifest, root }) {
  const effects = VOCABULARY.effects.filter((name) => !manifest.find(name));
  return [
    ...effects.map((name) => ({
      file: `audio/${name.replace("_mp3", ".mp3")}`,
      message: `the sound "${name}" is missing`,
    })),
    ...ICONS.flatMap((file) => checkIcon(root, file)),
  ];
}

/** @type {(project: Project) => Fault[]} What is quick to find, and would not stop the game from playing. */
export const findBlemishes = (project) =>
  project.games
    ? [findMissingFiles, findUnreadableMedia, findMissingTranslations, findFaintTexts].flatMap(
        (find) => find(project),
      )
    : [];

/** @type {(table: Source, config: Uint8Array, games: number) => Fault[]} */
function playWithBots({ file, json }, config, games) {
  let [draft, trial] =
    /** @type {[InstanceType<typeof engine.Draft>?, ReturnType<InstanceType<typeof engine.Draft>["trial"]>?]} */ ([]);
  try {
    draft = new engine.Draft(JSON.stringify(json), config);
    trial = draft.trial();
    for (let seed = 0; seed < games; seed++) trial.playRound(seed);
    /** @type {any} */
    const { faults } = games > 0 ? trial.findings().report : { faults: [] };
    return faults.map((/** @type {string} */ message) => ({ file, message }));
  } catch (error) {
    return [{ file, message: describe(error) }];
  } finally {
    trial?.free();
    draft?.free();
  }
}

/** @type {(project: Project) => Promise<Fault[]>} It builds them, since that is the way to know. */
async function tryPackages(project) {
  const scratch = mkdtempSync(join(tmpdir(), "danzhu-"));
  try {
    const faults = [];
    for (const host of hostsOf(project))
      faults.push(...(await writeMiniGame(project, host, join(scratch, host))));
    return faults;
  } finally {
    rmSync(scratch, { recursive: true });
  }
}

/**
 * @param {Project} project
 * @param {number} games For each of the four bots, on each table.
 * @param {(file: string) => void} onTable
 */
export async function check(project, games, onTable) {
  const faults = [...project.faults, ...findBlemishes(project)];
  if (project.faults.length === 0) faults.push(...(await tryPackages(project)));
  const listed = project.games?.needs.tables.map((id) => `${id}_json`) ?? [];
  // The daily's blank boards cannot be played as they are, and an old edition cannot be mended.
  const unlisted = project.unlistedTables();
  const isPlayed = (/** @type {Source} */ table) =>
    listed.includes(table.name) || unlisted.includes(table);
  for (const table of project.tables.filter(isPlayed)) {
    onTable(table.file);
    faults.push(
      ...playWithBots(
        table,
        project.config ? readFileSync(project.config.path) : Buffer.from("{}"),
        games,
      ),
    );
  }
  return faults;
}
