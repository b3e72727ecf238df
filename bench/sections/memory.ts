import { setTimeout as pause } from "node:timers/promises";
import { Desktop } from "../../tests/window/desktop";
import { Screen } from "../../tests/window/screen";
import { firstPaint } from "../first-paint";
import { proportionalSetSize, webProcessCount } from "../processes";
import { ratioAtMost, type Section } from "../report";
import { interleave } from "../samples";
import { EMPTY, GAMES, HOME, type Subject } from "../subjects";

const PLAN = { warmUps: 1, rounds: 5 };
const AFTER_PAINT_MS = 2000;
const MAX_RATIO = 1.19;

export const memory: Section = {
  name: "memory",
  title: `Memory (PSS) ${AFTER_PAINT_MS / 1000} s after first paint, median of ${PLAN.rounds}`,
  async measure() {
    await using desktop = await Desktop.open({ framebuffer: true });
    using screen = new Screen(desktop);
    let crowded = false;
    // One window at a time: a second would take over half of the libraries they share.
    const all = await interleave<Subject>(EMPTY, [HOME, ...GAMES], PLAN, async (subject) => {
      await using processes = (await firstPaint(desktop, screen, subject)).processes;
      await pause(AFTER_PAINT_MS);
      crowded ||= webProcessCount() > 1;
      return proportionalSetSize(processes.id);
    });
    if (crowded)
      console.warn(
        "Another WebKitGTK program ran: it lowers every figure and raises every ratio.\n",
      );
    const baseline = all[0].samples.median;
    return all.map(({ subject, samples }) => ({
      subject: subject.name,
      figure: samples.describe("MiB"),
      verdict: subject === EMPTY ? undefined : ratioAtMost(MAX_RATIO, samples.median, baseline),
    }));
  },
};
