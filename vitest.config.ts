import { defineConfig } from "vitest/config";

const ui = { name: "ui", include: ["ui/**/*.test.ts"], environment: "node" };

/** The tests that play in the real window or in a real browser. */
const played = (name: string) => ({
  name,
  include: [`tests/${name}/**/*.test.ts`],
  environment: "node",
  // A test plays a whole game, with its pauses, on a display that is drawn in software.
  testTimeout: 300_000,
  hookTimeout: 60_000,
  maxWorkers: 2,
  // Projects that differ in their number of workers must run one after the other.
  sequence: { groupOrder: 1 },
});

// The window is driven on Xvfb through WebKitWebDriver, which only Linux has.
const projects = process.platform === "linux" ? [ui, played("window"), played("browser")] : [ui];

export default defineConfig({ test: { projects: projects.map((test) => ({ test })) } });
