// Counts flashes, as WCAG has them: two opposite changes of a tenth of the whole range of luminance.

/** Runs in the page. Each ninth of the screen's relative luminance, in each of some frames of 20 ms. */
export function filmNinths(frames) {
  const [canvas, side] = [document.querySelector("canvas"), 90];
  const copy = new OffscreenCanvas(side, side).getContext("2d", { willReadFrequently: true });
  const linear = Array.from({ length: 256 }, (_, level) => (level / 255) ** 2.2);
  const third = (place) => Math.floor((3 * place) / side);
  return Array.from({ length: frames }, () => {
    window.moveThumbs();
    window.drawFrame();
    copy.drawImage(canvas, 0, 0, side, side);
    const { data } = copy.getImageData(0, 0, side, side);
    const ninths = Array(9).fill(0);
    for (let pixel = 0; pixel < side * side; pixel++) {
      const [red, green, blue] = [0, 1, 2].map((channel) => linear[data[4 * pixel + channel]]);
      const light = 0.21 * red + 0.72 * green + 0.07 * blue;
      ninths[3 * third(Math.floor(pixel / side)) + third(pixel % side)] += (9 * light) / side ** 2;
    }
    return ninths;
  });
}

/** In any one second. */
export function mostFlashes(levels) {
  let [extreme, way] = [levels[0], 0];
  const turns = levels.flatMap((level, frame) => {
    const isTurn = Math.abs(level - extreme) >= 0.1 && Math.sign(level - extreme) !== way;
    if (isTurn) way = Math.sign(level - extreme);
    if (Math.sign(level - extreme) === way) extreme = level;
    return isTurn ? [frame] : [];
  });
  const inSecondFrom = (start) => turns.filter((frame) => frame >= start && frame < start + 50);
  return Math.max(0, ...turns.map((start) => inSecondFrom(start).length / 2));
}
