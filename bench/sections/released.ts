/** This build against an earlier release, in turns, so that both meet the same machine. */
import { mkdtempSync, rmSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { Desktop } from "../../tests/window/desktop";
import { Screen } from "../../tests/window/screen";
import { type Call, run, WHOLE_GAMES } from "../console-calls";
import { firstPaint } from "../first-paint";
import { Player } from "../player";
import { measured } from "../programs";
import { ms, type Row, ratioAtMost, type Section } from "../report";
import { interleave, type Samples } from "../samples";
import { GAMES, HOME, type Playable, type Subject } from "../subjects";

/** Holds the earlier release's `hotseat` and `hotseat-cli`. */
const FOLDER = process.env.HOTSEAT_BENCH_RELEASED;

/** No slower, but for noise. A click is painted on one frame or the next, so it varies the most. */
const MAX_RATIO = { start: 1.05, click: 1.15, console: 1.1 };

const PLANS = {
  start: { warmUps: 1, rounds: 15 },
  click: { warmUps: 3, rounds: 41 },
  quickCall: { warmUps: 3, rounds: 51 },
  slowCall: { warmUps: 1, rounds: 9 },
  longCall: { warmUps: 0, rounds: 3 },
};

function call(line: string): Call {
  return { name: `\`${line}\``, args: line.split(" "), answers: [] };
}

const SLOW_CALLS = [
  "solve pig",
  "solve arena --seed 1",
  "solve yahtzee",
  "simulate pig --seats expert,hold-20 --games 100000 --seed 1",
].map(call);

const LONG_CALL = call(
  "simulate yahtzee --seats expert,max-score --games 30000 --threads 1 --seed 1",
);

export const released: Section = {
  name: "released",
  title: "Against the earlier release, medians. A target above × 1 is the allowance for noise",
  skipped: FOLDER
    ? undefined
    : "set HOTSEAT_BENCH_RELEASED to a folder with an earlier release's hotseat and hotseat-cli",
  async measure() {
    const rows = await starts();
    for (const game of GAMES) rows.push(await clicks(game));
    return [...rows, ...(await consoleCalls())];
  },
};

function earlier(program: string): string {
  return resolve(FOLDER ?? "", program);
}

/** The earlier release comes first in `pair`. */
function compare(subject: string, limit: number, pair: { samples: Samples }[]): Row {
  const [before = Number.NaN, now = Number.NaN] = pair.map(({ samples }) => samples.median);
  const figure = `${ms(now)}, was ${ms(before)}`;
  return { subject, figure, verdict: ratioAtMost(limit, now, before) };
}

async function starts(): Promise<Row[]> {
  await using desktop = await Desktop.open({ framebuffer: true });
  using screen = new Screen(desktop);
  const time = async (subject: Subject): Promise<number> => {
    const { processes, milliseconds } = await firstPaint(desktop, screen, subject);
    await processes.stop();
    return milliseconds;
  };
  const rows: Row[] = [];
  for (const subject of [HOME, ...GAMES]) {
    const before: Subject = { ...subject, binary: earlier("hotseat") };
    const pair = await interleave(before, [subject], PLANS.start, time);
    rows.push(compare(`First paint, ${subject.name}`, MAX_RATIO.start, pair));
  }
  return rows;
}

async function clicks(game: Playable): Promise<Row> {
  await using before = await Player.open({ ...game, binary: earlier("hotseat") });
  await using now = await Player.open(game);
  const pair = await interleave(before, [now], PLANS.click, (player) => player.move());
  return compare(`Click, ${game.name}`, MAX_RATIO.click, pair);
}

async function consoleCalls(): Promise<Row[]> {
  // Beside the build, since the system's temporary folder may be in memory.
  const folder = mkdtempSync(join(dirname(measured("hotseat-cli")), "bench-released-"));
  // Each has its own data, since this build may write a database that the earlier cannot read.
  const before = { program: earlier("hotseat-cli"), data: join(folder, "before") };
  const now = { program: measured("hotseat-cli"), data: join(folder, "now") };
  const rows: Row[] = [];
  const add = async (
    name: string,
    plan: typeof PLANS.quickCall,
    callFor: (side: typeof now) => Call,
  ) => {
    const pair = await interleave(
      before,
      [now],
      plan,
      async (side) => run(side.program, callFor(side), side.data).milliseconds,
    );
    rows.push(compare(name, MAX_RATIO.console, pair));
  };
  const reviewOfLatest = ({ program, data }: typeof now): Call => {
    const [latest] = JSON.parse(run(program, call("history --json --limit 1"), data).out);
    return call(`review ${latest.id}`);
  };
  try {
    // These also save the games that `review`, `history` and `stats` then read.
    for (const game of WHOLE_GAMES) {
      await add(`A saved game of ${game.name}`, PLANS.quickCall, () => game);
      await add(`\`review\` of ${game.name}`, PLANS.slowCall, reviewOfLatest);
    }
    for (const each of ["history", "stats"].map(call))
      await add(each.name, PLANS.quickCall, () => each);
    for (const each of SLOW_CALLS) await add(each.name, PLANS.slowCall, () => each);
    await add(LONG_CALL.name, PLANS.longCall, () => LONG_CALL);
    return rows;
  } finally {
    rmSync(folder, { recursive: true });
  }
}
