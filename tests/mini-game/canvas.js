// A canvas that has only what a mini game's has, and throws on the rest. Behind it may be a real one.

import { createCanvas, loadImage } from "@napi-rs/canvas";

const METHODS =
  `beginPath closePath moveTo lineTo bezierCurveTo quadraticCurveTo arc rect fill stroke fillRect
  strokeRect clearRect fillText strokeText drawImage save restore setTransform transform translate rotate scale
  measureText createLinearGradient createRadialGradient`.split(/\s+/);
const COLOUR = /^(#[0-9a-f]{6}|rgba?\([\d,. ]+\))$/;
const isStyle = (value) => typeof value === "object" || COLOUR.test(value);
const PROPERTIES = {
  fillStyle: isStyle,
  strokeStyle: isStyle,
  font: (value) => /^(bold )?\d+px (sans-serif|Loaded)$/.test(value),
  globalAlpha: (value) => value >= 0 && value <= 1,
  lineWidth: (value) => value > 0,
  lineCap: Boolean,
  lineJoin: Boolean,
  textAlign: Boolean,
  textBaseline: Boolean,
};

/** What each stand-in for a canvas or a gradient stands for. */
const real = new WeakMap();

/**
 * With `rasterises` off, paths and images are checked and dropped, which is far quicker.
 * `onText` hears each piece of text, with where its anchor is on the canvas.
 */
export function strictCanvas({
  width = 300,
  height = 150,
  isFixed = false,
  rasterises,
  onText,
  complain,
}) {
  const backing = rasterises ? createCanvas(width, height) : createCanvas(1, 1);
  const [size, target] = [{ width, height }, backing.getContext("2d")];
  const refuse = (message) => {
    // The engine ignores what a canvas throws, so the simulator keeps its own list.
    complain(message);
    throw new TypeError(message);
  };

  const methods = METHODS.map((name) => [
    name,
    (...args) => {
      if (args.some((value) => typeof value === "number" && !Number.isFinite(value)))
        refuse(`${name}(${args})`);
      if (name === "drawImage" && !(args[0].width > 0)) refuse("drawImage of an empty canvas");
      if (name === "fillText") onText?.(args[0], target.getTransform(), target.font);
      if (!rasterises && !/^(measure|create|setTransform)/.test(name)) return undefined;
      const result = target[name](...args.map((value) => real.get(value) ?? value));
      if (!name.startsWith("create")) return result;
      const gradient = {
        addColorStop: (at, colour) =>
          COLOUR.test(colour) ? result.addColorStop(at, colour) : refuse(colour),
      };
      real.set(gradient, result);
      return gradient;
    },
  ]);
  const context = new Proxy(Object.fromEntries(methods), {
    get: (methods, name) => methods[name] ?? refuse(`a mini game's context has no ${String(name)}`),
    set(_, name, value) {
      if (!PROPERTIES[name]?.(value))
        refuse(`a mini game's context cannot set ${name} to ${value}`);
      target[name] =
        name === "font"
          ? value.replace("sans-serif", '"Noto Sans CJK SC", sans-serif')
          : (real.get(value) ?? value);
      return true;
    },
  });

  // This host has no WebGL. tests/browser/mini-game.test.js runs the packages on one that has.
  const contexts = { "2d": context, webgl: null };
  const canvas = {
    getContext: (type) => (type in contexts ? contexts[type] : refuse(type)),
    toTempFilePathSync: () => "temporary/picture.png",
  };
  for (const side of ["width", "height"]) {
    Object.defineProperty(canvas, side, {
      get: () => size[side],
      set(value) {
        if (!isFixed) size[side] = value;
        if (rasterises && size[side] > 0) backing[side] = size[side];
      },
    });
  }
  real.set(canvas, backing);
  return Object.freeze(canvas);
}

export function strictImage(read) {
  const image = {
    set src(path) {
      loadImage(read(path) ?? Buffer.alloc(0)).then((backing) => {
        real.set(Object.assign(image, { width: backing.width, height: backing.height }), backing);
        image.onload();
      }, image.onerror);
    },
  };
  return image;
}

export const pixelsOf = (canvas) => real.get(canvas);
