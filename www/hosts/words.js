// The few words that the shell needs before the language files have loaded, or when the engine is gone.

const WORDS = {
  en: {
    loading: "Loading",
    failed: "Something did not load.",
    crashed: "The game has stopped. Reload to go on from its last save.",
    retry: "Retry",
    menu: "Menu",
    reload: "Reload",
    ok: "OK",
    cancel: "Cancel",
    updateReady: "A new version is ready",
    restartNow: "Restart now? Your games are saved.",
    later: "No",
    friends: "Friends",
    noFriends: "No scores yet",
    tapToClose: "Tap to close",
  },
  zh: {
    loading: "加载中",
    failed: "加载失败。",
    crashed: "游戏出错了。重新加载后可从最近的存档继续。",
    retry: "重试",
    menu: "菜单",
    reload: "重新加载",
    ok: "确定",
    cancel: "取消",
    updateReady: "新版本已就绪",
    restartNow: "现在重启吗？进度已保存。",
    later: "稍后",
    friends: "好友榜",
    noFriends: "还没有成绩",
    tapToClose: "点击任意处关闭",
  },
};

/** @param {string} language */
export const wordsIn = (language) => (/^zh/i.test(language) ? WORDS.zh : WORDS.en);
