export type Needs = {
  images: string[];
  music: string[];
  tables: string[];
  faintTexts: {
    ink: string;
    paper: string;
    contrast: number;
    least: number;
  }[];
};
/**
 * @typedef {object} Needs What a file names.
 * @property {string[]} images
 * @property {string[]} music
 * @property {string[]} tables
 * @property {{ ink: string, paper: string, contrast: number, least: number }[]} faintTexts
 */
/** @type {typeof import("../pkg/danzhu.js")} */
export declare const engine: typeof import("../pkg/danzhu.js");
/** @type {{ effects: string[], texts: string[] }} The names of the sounds that the game plays, and of its texts. */
export declare const VOCABULARY: {
  effects: string[];
  texts: string[];
};
/** @type {(path: string) => any} It may have been saved in any way that the game takes. */
export declare const readJson: (path: string) => any;
