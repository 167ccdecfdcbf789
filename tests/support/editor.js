// The editor, with the mouse in the table's own units.

import { readFileSync } from "node:fs";
import { useSite } from "./phone.js";

const DESKTOP = { viewport: { width: 1280, height: 800 } };

/** Returns a function that opens it. That function's `site` opens any other page. */
export function useEditor(options) {
  const site = useSite("dist/web", options);
  return Object.assign((t, device) => openEditor(site, t, device), { site });
}

async function openEditor(open, t, device = DESKTOP) {
  const { page, session } = await open(t, { query: "editor/", device, loads: false });
  const press = (name) => page.getByRole("button", { name, exact: true }).first().click();
  await page.getByRole("button", { name: "Fit" }).waitFor();
  const at = async ([x, y]) => {
    const box = await page.locator("#board").boundingBox();
    const zoom = Math.min((box.width - 32) / 640, (box.height - 32) / 1136);
    return [box.x + box.width / 2 + (x - 320) * zoom, box.y + box.height / 2 + (y - 568) * zoom];
  };
  const exported = async () => {
    const [file] = await Promise.all([page.waitForEvent("download"), press("Export")]);
    return readFileSync(await file.path());
  };
  return {
    page,
    session,
    press,
    at,
    click: async (point) => page.mouse.click(...(await at(point))),
    async drag(from, to) {
      await page.mouse.move(...(await at(from)));
      await page.mouse.down();
      await page.mouse.move(...(await at(to)), { steps: 4 });
      await page.mouse.up();
    },
    async set(label, value) {
      await page.getByLabel(label, { exact: true }).fill(value);
      await page.keyboard.press("Enter");
    },
    exported,
    table: async () => JSON.parse(await exported()),
    paste: async (text) => {
      await page.evaluate((text) => navigator.clipboard.writeText(text), text);
      await page.locator("#board").focus();
      await page.keyboard.press("Control+v");
    },
    async start(template) {
      await press("Open");
      await page.locator("dialog").getByRole("button", { name: template, exact: true }).click();
    },
    mistakes: () => page.locator("#status .mistake").allInnerTexts(),
    async import(name, buffer) {
      await press("Open");
      const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press("Import")]);
      await chooser.setFiles({ name, mimeType: "application/json", buffer });
    },
  };
}
