// WeChat's open data context: a script apart from the game, which alone may see the player's friends.
// It paints their scores on a canvas that lies over the game's.

/// <reference types="minigame-api-typings" />

/** @typedef {{ key: string, friends: string, noFriends: string, tapToClose: string, failed: string }} Message An empty key hides the board. */

/** It is laid out this wide, and scaled to the screen. */
const WIDTH = 640;
const ROW = 68;
const SHOWN = 10;

const canvas = wx.getSharedCanvas();
/** @type {CanvasRenderingContext2D} */
const context = /** @type {any} */ (canvas.getContext("2d"));
/** @type {Message | undefined} */
let shown;

/** @type {(words: string, x: number, y: number, size: number, colour: string, align?: CanvasTextAlign, room?: number) => void} */
function write(words, x, y, size, colour, textAlign = "center", room = 520) {
  Object.assign(context, { font: `bold ${size}px sans-serif`, fillStyle: colour, textAlign });
  context.fillText(words, x, y, room);
}

function clear() {
  context.setTransform(1, 0, 0, 1, 0, 0);
  context.clearRect(0, 0, canvas.width, canvas.height);
}

/** @type {(message: Message, rows: { name: string, score: number }[], note: string) => void} */
function paint(message, rows, note) {
  clear();
  context.fillStyle = "rgba(12, 10, 38, 0.96)";
  context.fillRect(0, 0, canvas.width, canvas.height);
  const height = ROW * (SHOWN + 5);
  const scale = Math.min(canvas.width / WIDTH, canvas.height / height);
  const [left, top] = [canvas.width - WIDTH * scale, canvas.height - height * scale];
  context.setTransform(scale, 0, 0, scale, left / 2, top / 2);
  context.textBaseline = "middle";
  write(message.friends, WIDTH / 2, 1.5 * ROW, 48, "#e9b44c");
  for (const [index, { name, score }] of rows.slice(0, SHOWN).entries()) {
    const y = (index + 3) * ROW;
    const colour = index < 3 ? "#e9b44c" : "#fff4dc";
    write(String(index + 1), 90, y, 28, colour, "right");
    write(name, 116, y, 28, colour, "left", 270);
    write(String(score).replace(/\B(?=(\d{3})+$)/g, ","), 584, y, 28, colour, "right", 180);
  }
  write(note, WIDTH / 2, 5 * ROW, 28, "#fff4dc");
  write(message.tapToClose, WIDTH / 2, height - 1.5 * ROW, 24, "#a9a4bd");
}

/** @param {WechatMinigame.UserGameData} friend */
function scoreOf({ KVDataList }) {
  try {
    return Number(JSON.parse(KVDataList[0].value).wxgame.score) || 0;
  } catch {
    return 0;
  }
}

wx.onMessage((/** @type {Message} */ message) => {
  shown = message;
  if (!message.key) return clear();
  paint(message, [], "…");
  wx.getFriendCloudStorage({
    keyList: [message.key],
    success({ data }) {
      const rows = data.map((friend) => ({ name: friend.nickname, score: scoreOf(friend) }));
      const ranked = rows.filter(({ score }) => score > 0).sort((a, b) => b.score - a.score);
      if (shown === message) paint(message, ranked, ranked.length > 0 ? "" : message.noFriends);
    },
    fail: () => shown === message && paint(message, [], message.failed),
  });
});

export {};
