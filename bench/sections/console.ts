import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { createInterface } from "node:readline";
import { type Call, lines, run, WHOLE_GAMES } from "../console-calls";
import { measured } from "../programs";
import type { Row, Section } from "../report";
import { interleave } from "../samples";

const PLAN = { warmUps: 3, rounds: 51 };
const MAX_EXTRA_MS = 10;
const MAX_MEGABYTES = 20;

const binary = () => measured("hotseat-cli");
/** No folder can be made here, so the console warns once and plays on without saving. */
const NOWHERE = "/dev/null/hotseat";

const VERSION: Call = { name: "`--version`", args: ["--version"], answers: [] };

export const consoleGames: Section = {
  name: "console",
  title: `A whole piped game in the console, start to exit, median of ${PLAN.rounds}`,
  async measure() {
    // Beside the build, since the system's temporary folder may be in memory.
    const folder = mkdtempSync(join(dirname(binary()), "bench-console-"));
    try {
      return await compare(WHOLE_GAMES.map(toItsEnd), join(folder, "data"));
    } finally {
      rmSync(folder, { recursive: true });
    }
  },
};

async function compare(games: Call[], data: string): Promise<Row[]> {
  const timed = (folder: string) =>
    interleave(VERSION, games, PLAN, async (call) => run(binary(), call, folder).milliseconds);
  const [version, ...unsaved] = await timed(NOWHERE);
  const [, ...saved] = await timed(data);

  const rows: Row[] = [{ subject: VERSION.name, figure: ms(version.samples.median) }];
  for (const { subject, samples } of unsaved) {
    const extra = samples.median - version.samples.median;
    rows.push({
      subject: `${subject.name}, not saving`,
      figure: ms(samples.median),
      verdict: {
        comparison: `+ ${ms(extra)}`,
        target: `≤ + ${MAX_EXTRA_MS} ms`,
        met: extra <= MAX_EXTRA_MS,
      },
    });
  }
  for (const { subject, samples } of saved) {
    rows.push({ subject: `${subject.name}, saving to disk`, figure: ms(samples.median) });
  }
  for (const game of games) {
    const megabytes = await peakMegabytes(game, data);
    rows.push({
      subject: `${game.name}, peak memory while saving`,
      figure: `${megabytes.toFixed(1)} MB`,
      verdict: { comparison: "", target: `< ${MAX_MEGABYTES} MB`, met: megabytes < MAX_MEGABYTES },
    });
  }
  return rows;
}

function ms(milliseconds: number): string {
  return `${milliseconds.toFixed(1)} ms`;
}

/** Checks that the answers finish the game, and drops those that are left over. */
function toItsEnd(game: Call): Call {
  const { out } = run(binary(), game, NOWHERE);
  if (!/Winner:|Final score:/.test(out)) throw new Error(`${game.name} was not played to its end`);
  return { ...game, answers: game.answers.slice(0, out.match(/^\$ |points to: /gm)?.length) };
}

/** Read before the last answer, since /proc forgets the memory of a process that has ended. */
async function peakMegabytes({ args, answers }: Call, data: string): Promise<number> {
  const child = spawn(binary(), args, { env: { HOTSEAT_DATA_DIR: data } });
  const closed = once(child, "close");
  child.stdout.resume();
  // The refusal of a last line that is no move shows that all before it have been played.
  child.stdin.write(lines([...answers.slice(0, -1), "wait"]));
  for await (const line of createInterface(child.stderr)) if (line.includes('"wait"')) break;
  const status = readFileSync(`/proc/${child.pid}/status`, "utf8");
  child.stdin.end();
  await closed;
  return (Number(/^VmHWM:\s*(\d+)/m.exec(status)?.[1]) * 1024) / 1e6;
}
