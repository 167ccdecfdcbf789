// Plays the bots' games, or tries a flipper's shots, off the page's thread. To cancel it, the page ends the worker.

import { Draft } from "../../pkg/danzhu.js";
import { init } from "../engine.js";

self.onmessage = async ({ data: { text, config, games, flipper } }) => {
  try {
    await init();
    const draft = new Draft(text, config);
    if (flipper !== undefined) return postMessage({ fan: draft.shotsFrom(flipper) });
    const trial = draft.trial();
    for (let seed = 0; seed < games; seed++) {
      trial.playRound(seed);
      postMessage({ share: (seed + 1) / games });
    }
    postMessage({ share: 1, ...trial.findings() });
  } catch (error) {
    postMessage({ error: String(error) });
  }
};
