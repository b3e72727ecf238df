import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";
import { BaseSequencer, type TestSpecification } from "vitest/node";

/** The two audits take the longest by far. Started last, one would run on with a core idle. */
class AuditsFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const isAudit = ({ moduleId }: TestSpecification) => Number(moduleId.endsWith("/seen.test.ts"));
    return (await super.sort(files)).sort((a, b) => isAudit(b) - isAudit(a));
  }
}

const ui = { name: "ui", include: ["ui/**/*.test.ts"], environment: "node" };

/** The tests that play in the real window or in a real browser. */
const played = (name: string) => ({
  name,
  include: [`tests/${name}/**/*.test.ts`],
  environment: "node",
  // A full run audits a whole tour at six sizes, on a display that is drawn in software.
  testTimeout: 300_000,
  hookTimeout: 60_000,
  // A test spends part of its time waiting for frames, so one more than the cores keeps them busy.
  maxWorkers: availableParallelism() + 1,
  // Projects that differ in their number of workers must run one after the other.
  sequence: { groupOrder: 1 },
});

// The window is driven on Xvfb through WebKitWebDriver, which only Linux has.
const projects = process.platform === "linux" ? [ui, played("window"), played("browser")] : [ui];

export default defineConfig({
  test: { projects: projects.map((test) => ({ test })), sequence: { sequencer: AuditsFirst } },
});
