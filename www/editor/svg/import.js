// The shapes that a browser draws for an SVG. It is laid out in a frame that runs nothing and fetches nothing.

import svgpath from "svgpath";
import { h } from "../dom.js";
import { isPath, pathText, tidy } from "../geometry.js";
import { say } from "../words.js";
import { toNonZero } from "./even-odd.js";
import { OUTLINES } from "./outline.js";
import { paintOf } from "./paint.js";

/** @import { Paint } from "./paint.js" */
/** @typedef {{ name: string, path: string, fill?: Paint, stroke?: Paint, width?: number, fillsPage?: boolean }} Shape */

const SVG = "http://www.w3.org/2000/svg";
const MOST_ELEMENTS = 5000;
const BLANK_PAGE = `<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">`;
const GROUPS = ["svg", "g", "a", "switch"];
/** What a table cannot have: by element, and by style. */
const ELEMENTS = {
  text: "text (turn it into outlines)",
  image: "patterns and images",
  foreignObject: "embedded pages",
};
const STYLES = {
  clipPath: "clipping and masks",
  maskImage: "clipping and masks",
  filter: "shadows and blurs",
  strokeDasharray: "dashes",
  markerStart: "arrowheads",
  markerEnd: "arrowheads",
};

/** @param {string} text */
export const isSvg = (text) => /^\s*<[\s\S]*?(?<=<)(\w+:)?svg[\s>]/.test(text);

/** @param {string} text A page's markup, which has no namespace, is read as that. */
function parse(text) {
  const read = (/** @type {DOMParserSupportedType} */ type) =>
    new DOMParser().parseFromString(text.trim(), type);
  const file = read("image/svg+xml");
  const isWhole = file.documentElement.namespaceURI === SVG && !file.querySelector("parsererror");
  const root = (isWhole ? file : read("text/html")).querySelector("svg");
  if (!root) throw new Error(say("This SVG cannot be read."));
  return root;
}

/** @param {SVGSVGElement} root A script cannot look inside a `use`, so each becomes a copy of what it names. */
function expandUses(root) {
  for (;;) {
    if (root.getElementsByTagName("*").length > MOST_ELEMENTS)
      throw new Error(say("An SVG may have {0} elements at most.", MOST_ELEMENTS));
    const use = root.querySelector("use");
    if (!use) return;
    const make = (/** @type {string} */ name, /** @type {Element} */ like) => {
      const element = root.ownerDocument.createElementNS(SVG, name);
      for (const attribute of like.attributes)
        element.setAttributeNode(/** @type {Attr} */ (attribute.cloneNode()));
      return element;
    };
    const target = root.getElementById(use.href.baseVal.slice(1));
    const group = make("g", use);
    group.setAttribute(
      "transform",
      `${use.getAttribute("transform") ?? ""} translate(${use.x.baseVal.value} ${use.y.baseVal.value})`,
    );
    if (target && !target.contains(use)) {
      const copy = group.appendChild(make(target.localName.replace("symbol", "svg"), target));
      copy.append(...target.cloneNode(true).childNodes);
      copy.removeAttribute("id");
      for (const side of target.localName === "symbol" ? ["width", "height"] : [])
        if (use.hasAttribute(side)) copy.setAttribute(side, use.getAttribute(side) ?? "");
    }
    use.replaceWith(group);
  }
}

/** @type {(element: SVGGraphicsElement, opacity: number, leaveOut: (what: string) => void) => Shape[]} */
function shapesIn(element, inherited, leaveOut) {
  const { localName } = element;
  if (localName in ELEMENTS) leaveOut(Reflect.get(ELEMENTS, localName));
  if (!GROUPS.includes(localName) && !(localName in OUTLINES)) return [];
  const style = getComputedStyle(element);
  const opacity = inherited * Number(style.opacity);
  if (style.display === "none") return [];
  for (const [key, what] of Object.entries(STYLES))
    if ((Reflect.get(style, key) || "none") !== "none") leaveOut(what);
  if (GROUPS.includes(localName))
    return [...element.children].flatMap((child) =>
      shapesIn(/** @type {SVGGraphicsElement} */ (child), opacity, leaveOut),
    );

  const outline = OUTLINES[localName](element);
  if (style.visibility !== "visible" || !outline.trim()) return [];
  if (!isPath(outline)) return leaveOut("paths that cannot be read") ?? [];
  const toTable = DOMMatrix.fromMatrix(element.getScreenCTM() ?? undefined);
  const { a, b, c, d, e, f } = toTable;
  const [fill, stroke] = /** @type {const} */ (["fill", "stroke"]).map((key) =>
    paintOf(element, key, toTable, opacity, leaveOut),
  );
  const scale =
    style.vectorEffect === "non-scaling-stroke" ? 1 : Math.sqrt(Math.abs(a * d - b * c));
  const width = stroke ? tidy(Number.parseFloat(style.strokeWidth) * scale) : undefined;
  const placed = pathText(svgpath(outline).abs().matrix([a, b, c, d, e, f]));
  const box = element.getBoundingClientRect();
  const path = fill && style.fillRule === "evenodd" ? toNonZero(placed, box) : placed;
  if (!path) leaveOut("holes where a path crosses itself (flatten or unite it first)");
  const page = element.ownerDocument.querySelector("svg")?.getBoundingClientRect() ?? box;
  const isLarge = box.width >= page.width && box.height >= page.height;
  const fillsPage = localName === "rect" && !stroke && isLarge;
  const shape = { name: element.id, path: path ?? placed, fill, stroke, width, fillsPage };
  return fill || stroke ? [shape] : [];
}

/**
 * They are in the SVG's own pixels, from its top left corner.
 * @type {(text: string) => Promise<{ shapes: Shape[], leftOut: string[] }>}
 */
export async function importSvg(text) {
  const frame = h("iframe", { srcdoc: BLANK_PAGE, className: "unseen", ariaHidden: "true" });
  frame.setAttribute("sandbox", "allow-same-origin");
  await new Promise((resolve) => {
    frame.onload = resolve;
    document.body.append(frame);
  });
  try {
    const root = /** @type {Document} */ (frame.contentDocument).body.appendChild(parse(text));
    const { width, height } = root.viewBox.baseVal ?? {};
    const isSized = ["width", "height"].some((side) =>
      /\d(?!.*%)/.test(root.getAttribute(side) ?? ""),
    );
    // With no size of its own it would fill the frame.
    const size = width && !isSized ? { width: `${width}px`, height: `${height}px` } : {};
    Object.assign(root.style, { position: "fixed", left: 0, top: 0, ...size });
    expandUses(root);
    /** @type {Set<string>} */
    const leftOut = new Set();
    const shapes = shapesIn(root, 1, (what) => void leftOut.add(what));
    return { shapes, leftOut: [...leftOut] };
  } finally {
    frame.remove();
  }
}
