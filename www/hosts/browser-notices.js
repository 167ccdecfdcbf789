// The loading screen and the error message. They are plain elements, because they must show when
// the engine itself has failed to load.

import { wordsIn } from "./words.js";

/**
 * @param {HTMLElement} frame
 * @param {string} language
 * @returns {Pick<import("./host.js").Host, "showProgress" | "showLogo" | "showError">}
 */
export function createNotices(frame, language) {
  const words = wordsIn(language);
  const notice = document.createElement("div");
  notice.style.cssText = `position: absolute; top: 0; left: 0; width: 100%; height: 100%; display: flex;
    flex-direction: column; align-items: center; justify-content: center; gap: 20px;
    background: inherit; font: 17px/1.4 system-ui, sans-serif; text-align: center`;
  // The game cancels touches on its frame, which would keep the button from being clicked.
  for (const type of ["touchstart", "pointerdown", "selectstart", "keydown"]) {
    notice.addEventListener(type, (event) => event.stopPropagation(), { passive: true });
  }
  const bar = document.createElement("progress");
  bar.style.cssText = "width: 55%; max-width: 280px";
  bar.ariaLabel = words.loading;
  const logo = document.createElement("canvas");
  logo.style.cssText = "width: 62%; max-width: 320px; max-height: 30%; object-fit: contain";
  logo.hidden = true;

  return {
    showLogo(image) {
      if (!image) return;
      const { width, height } = /** @type {HTMLImageElement} */ (image);
      Object.assign(logo, { width, height, hidden: false });
      logo.getContext("2d")?.drawImage(image, 0, 0);
      if (bar.isConnected) bar.before(logo);
    },

    showProgress(share) {
      if (share === undefined) return notice.remove();
      bar.value = share;
      notice.replaceChildren(...(logo.hidden ? [] : [logo]), bar);
      frame.append(notice);
    },

    showError(message, button = "retry") {
      const text = document.createElement("p");
      text.style.cssText =
        "margin: 0 24px; max-width: 34em; overflow-wrap: anywhere; white-space: pre-line; user-select: text";
      text.role = "alert";
      text.textContent = `${button === "reload" ? words.crashed : words.failed}\n${message}`;
      const retry = document.createElement("button");
      retry.style.cssText = `padding: 12px 40px; border: 2px solid; border-radius: 30px; background: none;
        color: inherit; font: inherit; font-weight: bold; cursor: pointer`;
      retry.textContent = words[button];
      notice.replaceChildren(text, retry);
      frame.append(notice);
      return new Promise((resolve) => retry.addEventListener("click", () => resolve()));
    },
  };
}
