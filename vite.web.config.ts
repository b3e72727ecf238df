/** The site for browsers. `cargo xtask web` compiles the WebAssembly first, and then runs this. */
import { resolve } from "node:path";
import { defineConfig } from "vite";
import { bundleLanguages } from "./ui/catalogue/bundle.ts";
import { bundleThemes } from "./ui/theme/bundle.ts";
import { cascadeLayers } from "./ui/theme/layers.ts";
import { bundleSite } from "./ui/web/bundle.ts";

const target = resolve(process.env.CARGO_TARGET_DIR || "target");
const site = resolve(target, "web");

export default defineConfig({
  root: "ui/web",
  mode: "web",
  // Every address is relative, so that the site works under any sub-path.
  base: "./",
  // A wrong path gets 404, as from any static host.
  appType: "mpa",
  plugins: [cascadeLayers(), bundleThemes(), bundleLanguages(), bundleSite(site)],
  resolve: {
    alias: {
      "#wasm": resolve(target, "web-bindings/hotseat_web.js"),
      "#solvers": resolve(target, "web-bindings/hotseat_web_solvers.js"),
      "#worker-imports": resolve("ui/web/worker/imports.ts"),
      "#worker-shelf": resolve("ui/web/worker/shelf.ts"),
    },
  },
  worker: { format: "es" },
  preview: { host: "127.0.0.1" },
  build: {
    outDir: site,
    emptyOutDir: true,
    modulePreload: { polyfill: false },
    target: ["safari16.4", "chrome111", "firefox121"],
  },
});
