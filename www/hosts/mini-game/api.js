// The host's object. Douyin's `tt` is WeChat's `wx` but for the differences that are typed here.

/// <reference types="minigame-api-typings" />

/**
 * @typedef {object} DouyinOnly
 * @property {() => WechatMinigame.ClientRect} [getMenuButtonLayout]
 * @property {() => unknown} [getAudioContext]
 * @property {() => void} [restartMiniProgramSync]
 * @property {(option: { scene: "sidebar", success: (result: { isExist: boolean }) => void, fail: () => void }) => void} [checkScene]
 * @property {(option: { scene: "sidebar", fail: () => void }) => void} [navigateToScene]
 * @property {(name: string, data: object) => void} [reportAnalytics]
 * @property {(option: { dataType: number, value: string, zoneId: string } & Callbacks) => void} [setImRankData]
 * @property {(option: { dataType: number, rankType: string, relationType: string, zoneId: string } & Callbacks) => void} [getImRankList]
 *
 * @typedef {{ success: (result: any) => void, fail: (error: any) => void }} Callbacks
 */

export const isDouyin = typeof tt !== "undefined";

/** @type {WechatMinigame.Wx & DouyinOnly} */
export const api = isDouyin ? tt : wx;

/** @type {(call: (callbacks: Callbacks) => void) => Promise<any>} */
export const promised = (call) => new Promise((success, fail) => call({ success, fail }));
