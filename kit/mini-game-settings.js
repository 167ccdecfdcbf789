// mini-games.json: each host's app id, and what its publisher has switched on.

import { Ajv } from "ajv";

/** @import { Settings } from "../www/publishers/mini-game.js" */

const TEXT = { type: "string", pattern: "\\S" };
const SWITCH = { type: "boolean" };
/** @type {(mostBoards: number, own: object) => object} */
const hostSchema = (mostBoards, own) => ({
  type: "object",
  required: ["appid"],
  additionalProperties: false,
  properties: {
    appid: TEXT,
    rewardedAd: TEXT,
    interstitialAd: TEXT,
    analytics: SWITCH,
    friends: { type: "array", items: TEXT, maxItems: mostBoards },
    healthNotice: SWITCH,
    ageRating: TEXT,
    ...own,
  },
});
/** WeChat keeps 128 values for a player, and Douyin has ten zones. */
const SCHEMAS = { wechat: hostSchema(128, {}), douyin: hostSchema(10, { shareTemplate: TEXT }) };

/** The wording is fixed by regulation. */
const HEALTH_NOTICE = [
  "健康游戏忠告",
  "抵制不良游戏，拒绝盗版游戏。",
  "注意自我保护，谨防受骗上当。",
  "适度游戏益脑，沉迷游戏伤身。",
  "合理安排时间，享受健康生活。",
];

/** @type {(given: any, host: keyof typeof SCHEMAS, tableIds: string[]) => Settings} */
export function checkSettings(given, host, tableIds) {
  const validate = new Ajv().compile(SCHEMAS[host]);
  if (!validate(given)) {
    const [{ instancePath, message, params }] = validate.errors ?? [];
    const key = params.additionalProperty;
    const known = Object.keys(/** @type {any} */ (SCHEMAS[host]).properties).join(", ");
    const problem = key ? `has the unknown key "${key}": expected one of ${known}` : message;
    throw new Error(`${host}${instancePath.replaceAll("/", ".")} ${problem}`);
  }
  const settings = /** @type {Settings} */ (given);
  const unknown = settings.friends?.find((id) => !tableIds.includes(id));
  if (unknown) throw new Error(`${host}.friends: games.json has no table "${unknown}"`);
  return { ...settings, appid: settings.appid.trim() };
}

/** @type {(settings: Settings) => string[]} The lines that go before those of games.json. */
export const noticeOf = ({ healthNotice, ageRating }) => [
  ...(healthNotice ? HEALTH_NOTICE : []),
  ...(ageRating ? [`适龄提示：${ageRating}`] : []),
];
