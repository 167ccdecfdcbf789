// Asks for a line of text, in a dialogue with the browser's own keyboard.

import { wordsIn } from "./words.js";

/** @type {(question: string, text: string, language: string) => Promise<string | undefined>} */
export function askText(question, text, language) {
  const words = wordsIn(language);
  const dialog = document.createElement("dialog");
  dialog.style.cssText = `margin-top: 20vh; padding: 24px; border: 2px solid #e9b44c; border-radius: 18px;
    background: #0c0a26; color: #fff4dc; font: 18px/1.4 system-ui, sans-serif; text-align: center;
    box-shadow: 0 0 0 100vmax #000a`;
  const input = Object.assign(document.createElement("input"), { value: text, maxLength: 12 });
  input.style.cssText =
    "display: block; margin: 14px auto; padding: 8px; width: 12em; font: inherit; text-align: center";
  const label = document.createElement("label");
  label.append(question, input);
  const buttons = [words.ok, words.cancel].map((value) => {
    const button = Object.assign(document.createElement("button"), { value, textContent: value });
    button.style.cssText = `margin: 0 6px; padding: 10px 28px; border: 0; border-radius: 24px; font: inherit;
      background: ${value === words.ok ? "#e9b44c" : "#a9a4bd"}; color: #0c0a26`;
    return button;
  });
  const form = Object.assign(document.createElement("form"), { method: "dialog" });
  form.append(label, ...buttons);
  dialog.append(form);
  // The game listens for keys on the window.
  dialog.addEventListener("keydown", (event) => event.stopPropagation());
  document.body.append(dialog);
  dialog.showModal();
  input.select();
  return new Promise((resolve) =>
    dialog.addEventListener("close", () => {
      dialog.remove();
      resolve(dialog.returnValue === words.ok ? input.value : undefined);
    }),
  );
}
