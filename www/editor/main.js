// The editor's entry.

import { tidyJson } from "../../pkg/danzhu.js";
import { download } from "../download.js";
import { init } from "../engine.js";
import { describe } from "../errors.js";
import { locateIn, readerOf } from "../hosts/browser.js";
import { Resources } from "../resources.js";
import { button, h, region } from "./dom.js";
import { Editor } from "./editor.js";
import { Schemas } from "./schemas.js";
import { language, say } from "./words.js";

async function open() {
  const [schema] = await Promise.all([
    download(new URL("table.schema.json", document.baseURI)),
    init(),
  ]);
  const resources = await Resources.open(
    readerOf(locateIn("../resource/")),
    async () => {},
    async (bytes) => tidyJson(bytes),
  );
  const [config, games] = await Promise.all(
    ["config_json", "games_json"].map(async (name) => (await resources.need(name)).bytes),
  );
  const schemas = new Schemas(JSON.parse(new TextDecoder().decode(schema)));
  await new Editor(resources, { config, games }, schemas).start();
}

document.documentElement.lang = language;
document.title = say("Danzhu table editor");
open().catch((error) =>
  region("status").replaceChildren(
    h("b", { className: "wrong" }, describe(error)),
    button("Retry", () => window.location.reload()),
  ),
);
