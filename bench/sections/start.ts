import { Desktop } from "../../tests/window/desktop";
import { Screen } from "../../tests/window/screen";
import { firstPaint } from "../first-paint";
import { ratioAtMost, type Section } from "../report";
import { interleave } from "../samples";
import { EMPTY, GAMES, HOME, type Subject } from "../subjects";

const PLAN = { warmUps: 1, rounds: 41 };
const MAX_RATIO = { home: 1.1, game: 1.2 };

export const start: Section = {
  name: "start",
  title: `Start to first paint, median of ${PLAN.rounds}`,
  async measure() {
    await using desktop = await Desktop.open({ framebuffer: true });
    using screen = new Screen(desktop);
    const all = await interleave<Subject>(EMPTY, [HOME, ...GAMES], PLAN, async (subject) => {
      const { processes, milliseconds } = await firstPaint(desktop, screen, subject);
      await processes.stop();
      return milliseconds;
    });
    const baseline = all[0].samples.median;
    const limit = (subject: Subject) => MAX_RATIO[subject === HOME ? "home" : "game"];
    return all.map(({ subject, samples }) => ({
      subject: subject.name,
      figure: samples.describe("ms"),
      verdict:
        subject === EMPTY ? undefined : ratioAtMost(limit(subject), samples.median, baseline),
    }));
  },
};
