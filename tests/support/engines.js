// Firefox and WebKit, behind one small interface.

import { spawn } from "node:child_process";
import { existsSync, readdirSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import puppeteer from "puppeteer-core";
import { installDebianPackages } from "../../scripts/lib/browser.js";
import { which } from "../../scripts/lib/run.js";
import { serve } from "../../scripts/lib/serve.js";

function need(program, packages) {
  if (!which(program)) installDebianPackages(packages);
  if (!which(program)) throw new Error(`Install ${packages.join(", ")}`);
  return which(program);
}

export async function openFirefox() {
  const executablePath = which("firefox") ?? need("firefox-esr", ["firefox-esr"]);
  const browser = await puppeteer.launch({ browser: "firefox", executablePath });
  const page = await browser.newPage();
  return {
    visit: (url) => page.goto(url),
    evaluate: (code) => page.evaluate(code),
    resize: (width, height) => page.setViewport({ width, height }),
    screenshot: () => page.screenshot(),
    close: () => browser.close(),
  };
}

async function freePort() {
  const { url, close } = await serve(".");
  close();
  return new URL(url).port;
}

export async function openWebKit() {
  need("WebKitWebDriver", ["webkit2gtk-driver", "xvfb", "xauth"]);
  const port = await freePort();
  const command = [
    "--auto-servernum",
    "--server-args=-screen 0 1400x1200x24",
    "WebKitWebDriver",
    `--port=${port}`,
  ];
  const driver = spawn(need("xvfb-run", ["xvfb", "xauth"]), command, {
    detached: true,
    stdio: "ignore",
  });
  const send = async (path, body, method = body ? "POST" : "GET") => {
    const { value } = await (
      await fetch(`http://127.0.0.1:${port}/${path}`, { method, body: JSON.stringify(body) })
    ).json();
    if (value?.error) throw new Error(value.message);
    return value;
  };
  for (let tries = 0; tries < 100 && !(await send("status").catch(() => false)); tries++)
    await sleep(200);

  const places = readdirSync("/usr/lib").flatMap((arch) =>
    ["4.1", "4.0"].map((api) => `/usr/lib/${arch}/webkit2gtk-${api}/MiniBrowser`),
  );
  const options = { binary: places.find(existsSync), args: ["--automation"] };
  const { sessionId } = await send("session", {
    capabilities: { alwaysMatch: { "webkitgtk:browserOptions": options } },
  });
  const session = `session/${sessionId}`;
  return {
    visit: (url) => send(`${session}/url`, { url }),
    evaluate: (code) => send(`${session}/execute/sync`, { script: `return ${code}`, args: [] }),
    resize: (width, height) => send(`${session}/window/rect`, { width, height }),
    screenshot: async () => Buffer.from(await send(`${session}/screenshot`), "base64"),
    async close() {
      await send(session, undefined, "DELETE");
      process.kill(-driver.pid);
    },
  };
}
