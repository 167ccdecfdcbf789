// Plays the bots' games, off the page's thread. To cancel it, the page ends the worker.

import { Draft } from "../../pkg/danzhu.js";
import { init } from "../engine.js";

self.onmessage = async ({ data: { text, config, games } }) => {
  try {
    await init();
    const trial = new Draft(text, config).trial();
    for (let seed = 0; seed < games; seed++) {
      trial.playRound(seed);
      postMessage({ share: (seed + 1) / games });
    }
    postMessage({ share: 1, ...trial.findings() });
  } catch (error) {
    postMessage({ error: String(error) });
  }
};
