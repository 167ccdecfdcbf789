// The few words that the shell needs before the language files have loaded, or when they have not.

const WORDS = {
  en: { loading: "Loading", failed: "Something did not load.", retry: "Retry", menu: "Menu" },
  zh: { loading: "加载中", failed: "加载失败。", retry: "重试", menu: "菜单" },
};

/** @param {string} language */
export const wordsIn = (language) => (language.startsWith("zh") ? WORDS.zh : WORDS.en);
