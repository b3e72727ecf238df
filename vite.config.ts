import { defineConfig } from "vite";
import { bundleLanguages } from "./ui/catalogue/bundle.ts";
import { bundleThemes } from "./ui/theme/bundle.ts";
import { cascadeLayers } from "./ui/theme/layers.ts";

export default defineConfig({
  root: "ui",
  plugins: [cascadeLayers(), bundleThemes(), bundleLanguages()],
  build: {
    outDir: "../dist",
    emptyOutDir: true,
    modulePreload: { polyfill: false },
    target: ["safari16.4", "chrome111"],
  },
});
