// A studio's folder, outside the checkout, that has only the packed package and what it depends on.

import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import {
  mkdirSync,
  mkdtempSync,
  readFileSync,
  renameSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { after } from "node:test";

export function useStudio(otherPackages = []) {
  const folder = mkdtempSync(join(tmpdir(), "danzhu 工作室 "));
  after(() => rmSync(folder, { recursive: true }));
  const packed = execFileSync(
    "npm",
    ["pack", "--ignore-scripts", "--silent", "--pack-destination", folder],
    { encoding: "utf8" },
  );
  execFileSync("tar", ["-xzf", packed.trim().split("\n").at(-1)], { cwd: folder });
  mkdirSync(join(folder, "node_modules"));
  renameSync(join(folder, "package"), join(folder, "node_modules/danzhu"));
  const { dependencies, bin } = JSON.parse(readFileSync("package.json", "utf8"));
  for (const name of [...Object.keys(dependencies), ...otherPackages]) {
    mkdirSync(dirname(join(folder, "node_modules", name)), { recursive: true });
    symlinkSync(resolve("node_modules", name), join(folder, "node_modules", name));
  }
  const command = join(folder, "node_modules/danzhu", bin["danzhu-kit"]);
  const path = (...steps) => join(folder, ...steps);

  /** Starts a script that serves, and returns the first address that it prints. */
  async function serve(t, args, env) {
    const child = spawn(process.execPath, args, {
      cwd: folder,
      env,
      stdio: ["ignore", "pipe", "inherit"],
    });
    t.after(() => child.kill());
    let output = "";
    child.stdout.on("data", (text) => {
      output += text;
    });
    while (!output.includes("http://"))
      await once(child.stdout, "data", { signal: AbortSignal.timeout(30_000) });
    return { url: /http:\S+/.exec(output)[0], output: () => output };
  }

  return {
    path,
    serve,
    dev: (t, game) => serve(t, [command, "dev", game, "--port", "0"], {}),
    /** With no PATH, so with no Rust. */
    kit(...args) {
      const { status, stdout, stderr } = spawnSync(process.execPath, [command, ...args], {
        cwd: folder,
        env: {},
        encoding: "utf8",
      });
      return { status, output: stdout + stderr };
    },
    read: (file) => readFileSync(path(file), "utf8"),
    write(file, contents) {
      mkdirSync(dirname(path(file)), { recursive: true });
      writeFileSync(path(file), contents);
    },
    edit(file, change) {
      const json = JSON.parse(readFileSync(path(file), "utf8"));
      change(json);
      writeFileSync(path(file), JSON.stringify(json));
    },
  };
}
