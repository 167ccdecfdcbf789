// The host's object. Douyin's `tt` is WeChat's `wx` but for the differences that are typed here.

/// <reference types="minigame-api-typings" />

/**
 * @typedef {object} DouyinOnly
 * @property {() => WechatMinigame.ClientRect} [getMenuButtonLayout]
 * @property {() => unknown} [getAudioContext]
 * @property {() => void} [restartMiniProgramSync]
 * @property {(option: { scene: "sidebar", success: (result: { isExist: boolean }) => void, fail: () => void }) => void} [checkScene]
 * @property {(option: { scene: "sidebar", fail: () => void }) => void} [navigateToScene]
 */

export const isDouyin = typeof tt !== "undefined";

/** @type {WechatMinigame.Wx & DouyinOnly} */
export const api = isDouyin ? tt : wx;
