// Names a built site's version after its contents, and lists its files for the service worker.
// A copy goes into the site: after editing that, run `node stamp.mjs`. It needs nothing but Node.

import { createHash } from "node:crypto";
import { readdirSync, readFileSync, realpathSync, statSync, writeFileSync } from "node:fs";
import { dirname, join, sep } from "node:path";
import { fileURLToPath } from "node:url";

/** Most players never need these. The last two are what file managers leave behind. */
const LEFT_OUT =
  /^(editor\/|publishers\/|resource\/archive\/|sw\.js$|stamp\.mjs$)|(^|\/)(\.|Thumbs\.db$)/;

/** @param {string} folder */
export function stamp(folder) {
  const paths = readdirSync(folder, { recursive: true, encoding: "utf8" })
    .map((path) => path.split(sep).join("/"))
    .filter((path) => !LEFT_OUT.test(path) && statSync(join(folder, path)).isFile())
    .sort();
  /** @type {(path: string, pattern: RegExp, text: string) => void} */
  const rewrite = (path, pattern, text) =>
    writeFileSync(
      join(folder, path),
      readFileSync(join(folder, path), "utf8").replace(pattern, () => text),
    );
  const name = (/** @type {string} */ build) =>
    rewrite("index.html", /<html( data-build="\w*")?/, `<html data-build="${build}"`);
  // The page is fetched as the folder, since some servers redirect index.html there.
  const digests = () =>
    JSON.stringify(
      Object.fromEntries(
        paths.map((path) => [
          path === "index.html" ? "./" : encodeURI(path).replace(/[#?]/g, encodeURIComponent),
          `sha256-${createHash("sha256")
            .update(readFileSync(join(folder, path)))
            .digest("base64")}`,
        ]),
      ),
    );

  name("");
  const build = createHash("sha256").update(digests()).digest("hex").slice(0, 16);
  name(build);
  rewrite("sw.js", /^(self\.BUILD=.*\n)?/, `self.BUILD="${build}";self.FILES=${digests()};\n`);
  return build;
}

const script = fileURLToPath(import.meta.url);
if (process.argv[1] && realpathSync(process.argv[1]) === script)
  console.log(`Stamped version ${stamp(dirname(script))}`);
