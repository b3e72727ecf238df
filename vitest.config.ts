import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";
import { BaseSequencer, type TestSpecification } from "vitest/node";
import { bundleLanguages } from "./ui/catalogue/bundle.ts";

/** The files that take longest, or mostly wait. Started last, one would run on with a core idle. */
const LONGEST = /\/(seen|heard|failing)\.test\.ts$/;

class LongestFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const isLong = ({ moduleId }: TestSpecification) => Number(LONGEST.test(moduleId));
    return (await super.sort(files)).sort((a, b) => isLong(b) - isLong(a));
  }
}

const ui = { name: "ui", include: ["ui/**/*.test.ts"], environment: "node", testTimeout: 60_000 };

/** The UI's logic against a real session, with no page. */
const scenarios = {
  name: "scenarios",
  include: ["tests/scenarios/*.test.ts"],
  testTimeout: 60_000,
};

/** The tests that play in the real window or in a real browser. */
const played = (name: string) => ({
  name,
  include: [`tests/${name}/**/*.test.ts`],
  environment: "node",
  // A full run audits a whole tour at six sizes, on a display that is drawn in software.
  testTimeout: 600_000,
  hookTimeout: 60_000,
  // A test waits for frames and answers part of the time, so further workers keep the cores busy.
  maxWorkers: availableParallelism() + 2,
  // Projects that differ in their number of workers must run one after the other.
  sequence: { groupOrder: 1 },
});

// The window is driven on Xvfb through WebKitWebDriver, which only Linux has.
const onADisplay = process.platform === "linux" ? [played("window"), played("browser")] : [];
const projects = [ui, scenarios, ...onADisplay];

export default defineConfig({
  test: {
    projects: projects.map((test) => ({ test, plugins: [bundleLanguages()] })),
    sequence: { sequencer: LongestFirst },
  },
});
