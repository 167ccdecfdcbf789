// The size of a mini game's screen, and the part of it that is safe to use.

import { api } from "./api.js";

/** The host's menu button ends this far below the safe area's top, if it will not say. */
const USUAL_MENU_BOTTOM = 44;

/** @returns {import("../../stage.js").Screen} */
export function measureScreen() {
  const { windowWidth, windowHeight, pixelRatio, safeArea } = api.getWindowInfo
    ? api.getWindowInfo()
    : api.getSystemInfoSync();
  const menu = (api.getMenuButtonBoundingClientRect ?? api.getMenuButtonLayout)?.call(api);
  return {
    width: windowWidth,
    height: windowHeight,
    pixelRatio,
    insetTop: menu?.bottom || (safeArea?.top ?? 0) + USUAL_MENU_BOTTOM,
    insetBottom: Math.max(windowHeight - (safeArea?.bottom || windowHeight), 0),
  };
}
