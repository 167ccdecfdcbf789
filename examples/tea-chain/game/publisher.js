// The campaign: a seed from the shop's server before each game, and its coupon after.

const SERVER = "http://127.0.0.1:8787";

/** @type {(path: string, body: object) => Promise<any>} A mini game has no `fetch`. */
async function post(path, body) {
  const [url, data] = [SERVER + path, JSON.stringify(body)];
  if (typeof wx === "undefined") return (await fetch(url, { method: "POST", body: data })).json();
  return (
    await new Promise((success, fail) => wx.request({ url, method: "POST", data, success, fail }))
  ).data;
}

/** @type {import("danzhu").Publisher} */
export default () => ({
  seed: async () => (await post("/seed", {})).seed,

  async results({ replay, score }) {
    const { code, goal } = await post("/coupon", { replay }).catch(() => ({}));
    if (code) return { lines: ["A free topping!", code] };
    if (goal) return { lines: ["Not quite enough for a free topping", `${score} / ${goal}`] };
    return { lines: ["No coupon: the shop did not see this game begin"] };
  },
});
