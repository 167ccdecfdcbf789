// WeChat's main package has no room for the sounds, so they come in a subpackage once the game is up.

import { SLOW_WORK_MS, within } from "../../waiting.js";
import { api, isDouyin } from "./api.js";

/** @type {Promise<unknown> | undefined} */
let loading;

function loadSounds() {
  loading ??= within(
    new Promise((success, reject) =>
      api.loadSubpackage({
        name: "sounds",
        success,
        fail: ({ errMsg }) => reject(new Error(errMsg)),
        complete() {},
      }),
    ),
    4 * SLOW_WORK_MS,
  );
  loading.catch(() => {
    loading = undefined;
  });
  return loading;
}

/**
 * Makes a speaker wait for the sounds before it adds one. A WeChat too old for subpackages gets one whole package.
 * @param {import("../host.js").Speaker} speaker
 */
export function withSubpackage(speaker) {
  if (isDouyin || !api.loadSubpackage) return speaker;
  const add = speaker.add.bind(speaker);
  speaker.add = (entry, read) => loadSounds().then(() => add(entry, read));
  return speaker;
}
