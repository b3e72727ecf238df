import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { built } from "../../tests/shared/target";
import { type Row, ratioAtMost, type Section } from "../report";
import { Samples } from "../samples";

const MAX_SAVE_RATIO = 1.5;
/** For what should not grow, with a game's length or with the number of games. */
const MAX_GROWTH = 1.2;
const MAX_STATISTICS_MS = 1000;

export const saving: Section = {
  name: "saving",
  title: "Saving a move, and 100,000 stored games, medians",
  async measure() {
    const median = run();
    const row = (subject: string, key: string): Row => ({ subject, figure: ms(median(key)) });
    const against = (subject: string, key: string, baseline: string, limit: number): Row => ({
      ...row(subject, key),
      verdict: ratioAtMost(limit, median(key), median(baseline)),
    });
    return [
      row("A bare one-row commit", "bare"),
      against("Saving a move", "save", "bare", MAX_SAVE_RATIO),
      row("A whole move: rules, saving and snapshot", "act"),
      row("Saving a move of a new game", "short"),
      against("The same after 100,000 moves", "long", "short", MAX_GROWTH),
      row("Start-up, 100 games", "start 100"),
      against("Start-up, 100,000 games", "start 100000", "start 100", MAX_GROWTH),
      row("Home's card for today, 100 games", "today 100"),
      against("Home's card for today, 100,000 games", "today 100000", "today 100", MAX_GROWTH),
      row("First page of history, 100 games", "history 100"),
      against("First page of history, 100,000 games", "history 100000", "history 100", MAX_GROWTH),
      {
        ...row("Statistics, 100,000 games", "statistics 100000"),
        verdict: {
          comparison: "",
          target: `≤ ${MAX_STATISTICS_MS} ms`,
          met: median("statistics 100000") <= MAX_STATISTICS_MS,
        },
      },
    ];
  },
};

/** Gives each subject's median, in milliseconds. */
function run(): (key: string) => number {
  const build = "build --locked --release --package hotseat-session --example saving";
  execFileSync("cargo", build.split(" "), { stdio: "inherit" });
  const program = built("release/examples/saving");
  // Beside the build, since the system's temporary folder may be in memory.
  const folder = mkdtempSync(join(dirname(program), "bench-saving-"));
  try {
    const output = execFileSync(program, [folder], { encoding: "utf8", maxBuffer: 2 ** 26 });
    const microseconds: Record<string, number[]> = JSON.parse(output);
    return (key) => {
      const samples = new Samples();
      for (const value of microseconds[key] ?? []) samples.add(value / 1000);
      return samples.median;
    };
  } finally {
    rmSync(folder, { recursive: true });
  }
}

function ms(milliseconds: number): string {
  return `${milliseconds.toFixed(milliseconds < 10 ? 3 : 0)} ms`;
}
