// The game's files are served beside the page.
export default {
  root: "site",
  base: "./",
  publicDir: "../build/web/resource",
  build: { outDir: "../build/site", emptyOutDir: true },
};
