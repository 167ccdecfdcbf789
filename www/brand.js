// What games.json says of the things that come before the engine: the page, the loading screen and the font.
//
// The engine reads the same file, and names any mistake in it. Here a mistake is only passed over.

/** @typedef {{ background: string, trim: string, text: string }} Colours Each is `#rrggbb`. */

/** Those of a theme that gives none, as in src/table/theme.rs. */
const COLOURS = { background: "#10142c", trim: "#b9c4d8", text: "#ffffff" };

/** @param {unknown} value */
const asText = (value) => (typeof value === "string" ? value : undefined);

/** @param {any} games */
export function brandOf(games) {
  const { logo, languages, theme } = games ?? {};
  const colour = (/** @type {keyof Colours} */ key) =>
    /^#[\da-f]{6}/i.exec(theme?.[key])?.[0] ?? COLOURS[key];
  return {
    title: asText(games?.pageTitle ?? games?.title) ?? "",
    /** @type {Colours} */
    colours: { background: colour("background"), trim: colour("trim"), text: colour("text") },
    logo: asText(logo?.frames?.[0] ?? logo?.name ?? logo),
    font: asText(games?.font),
    /** @type {string[]} Their codes. */
    languages: Array.isArray(languages) ? languages.flatMap((it) => asText(it?.code) ?? []) : [],
  };
}

/** @typedef {ReturnType<typeof brandOf>} Brand */
