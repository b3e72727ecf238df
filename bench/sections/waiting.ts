/** How long Rust takes to answer a move while the database is locked, or a solver is at work. */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { App } from "../../tests/window/app";
import type { Action, NewGame, Send, Snapshot } from "../../ui/platform/generated";
import { measured } from "../programs";
import { ms, type Row, type Section, under } from "../report";
import { Samples } from "../samples";

declare global {
  interface Window {
    __TAURI_INTERNALS__: { invoke: Send };
  }
}

const MOST_MS = 100;
const MOST_FIRST_WAIT_MS = 1000;
/** Long enough for several of the shell's retries to fall among the moves. */
const PLAYING_MS = 4000;
const HOLD_THE_LOCK = `
import sqlite3, sys
database = sqlite3.connect(sys.argv[1], isolation_level=None)
database.execute("BEGIN IMMEDIATE")
print("locked", flush=True)
sys.stdin.read()`;

export const waiting: Section = {
  name: "waiting",
  title: "From sending a move to its answer, the slowest of a run of moves",
  async measure() {
    await using app = await App.launch({ binary: measured("hotseat") });
    await app.until(".home");
    const undisturbed = await app.run(timeMoves, PLAYING_MS);
    const whileSolving = await app.run(timeMoves, null);

    const holder = spawn("python3", ["-c", HOLD_THE_LOCK, join(app.dataDir, "hotseat.db")]);
    await once(holder.stdout, "data");
    const [first = Number.NaN, ...later] = await app.run(timeMoves, PLAYING_MS);
    holder.stdin.end();

    return [
      row("Undisturbed", undisturbed),
      row("While Yatzy's tables are built", whileSolving),
      {
        subject: "The first move with the database locked",
        figure: ms(first),
        verdict: under(MOST_FIRST_WAIT_MS, first, "ms"),
      },
      row("The moves after it", later),
    ];
  },
};

function row(subject: string, times: number[]): Row {
  const samples = new Samples();
  for (const time of times) samples.add(time);
  const slowest = samples.percentile(100);
  const figure = `${ms(slowest)} (median ${ms(samples.median)}, of ${times.length})`;
  return { subject, figure, verdict: under(MOST_MS, slowest, "ms") };
}

/**
 * Runs in the page. Starts Yatzy for two, and rolls and takes the roll back for `duration`
 * milliseconds. With no duration it asks for the chances, and plays until they have been worked out.
 */
async function timeMoves(duration: number | null): Promise<number[]> {
  const { invoke } = window.__TAURI_INTERNALS__;
  const names = ["Ann", "Bob"];
  const options = { rules: "yatzy" };
  const setup: NewGame = { game: "yahtzee", options, names, levels: [], real_dice: false };
  let { ticket } = (await invoke("start", { setup })) as Snapshot;
  let playing = true;
  const stop = () => {
    playing = false;
  };
  if (duration === null) void invoke("outlook", { ticket }).then(stop);
  else setTimeout(stop, duration);

  const actions: Action[] = [{ kind: "play", choice: "roll", faces: [] }, { kind: "undo" }];
  const times: number[] = [];
  while (playing) {
    await new Promise((resolve) => setTimeout(resolve, 30));
    const began = performance.now();
    const answer = await invoke("attempt", { ticket, action: actions[times.length % 2] });
    ({ ticket } = (answer as { state: Snapshot }).state);
    times.push(performance.now() - began);
  }
  return times;
}
