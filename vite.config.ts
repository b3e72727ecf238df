import { defineConfig } from "vite";
import { bundleThemes } from "./ui/theme/bundle.ts";

export default defineConfig({
  root: "ui",
  plugins: [bundleThemes()],
  build: {
    outDir: "../dist",
    emptyOutDir: true,
    modulePreload: { polyfill: false },
    target: ["safari16.4", "chrome111"],
  },
});
