/** A real session behind the UI's commands, with no page, and a clock that only the test moves. */
import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { onTestFinished, vi } from "vitest";
import { stateOf } from "../../ui/kit/game";
import { commands, connect } from "../../ui/platform/commands";
import { Turns } from "../../ui/play/turns";
import { built } from "../shared/target";

/** Starts the game that an address asks for. `answers` replace those of players who agree to all. */
export async function table(address: string, answers = {}) {
  const rust = spawn(built(`debug/examples/pipe${process.platform === "win32" ? ".exe" : ""}`));
  const lines = createInterface(rust.stdout)[Symbol.asyncIterator]();
  const pending = new Set<Promise<unknown>>();
  const send = (command: string, args: object) => {
    rust.stdin.write(`${JSON.stringify([command, args])}\n`);
    const answer = lines.next().then(({ value }) => {
      const outcome = JSON.parse(value);
      pending.delete(answer);
      return "Err" in outcome ? Promise.reject(outcome.Err) : outcome.Ok;
    });
    pending.add(answer);
    return answer;
  };
  connect({ send, ready: true });
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "performance"] });
  onTestFinished(() => {
    vi.useRealTimers();
    rust.kill();
  });

  const players = {
    askForFaces: vi.fn(async (count) => Array(count).fill(6)),
    askAboutUndoneTurns: vi.fn(async (): Promise<"erase" | "bring-back"> => "erase"),
    agreeTo: vi.fn(async () => true),
    timeToTurn: vi.fn(() => 0),
    areBusy: vi.fn(() => false),
    wantQuickPace: vi.fn(() => false),
    pauseAfter: (_events: unknown, usual: number) => usual,
    suspense: async () => {},
    changed: vi.fn(),
    waited: vi.fn(),
    failed: vi.fn(),
    ...answers,
  };
  const turns = new Turns(stateOf(await commands.startAt(address)), players);
  turns.setRunning(true);

  /** Lets time go by, and Rust answer all that it is asked meanwhile. */
  const wait = async (milliseconds: number) => {
    vi.advanceTimersByTime(milliseconds);
    do {
      await Promise.allSettled(pending);
      await new Promise(setImmediate);
    } while (pending.size > 0);
  };
  /** Makes each move after a second's thought. */
  const play = async (...choices: string[]) => {
    for (const choice of choices) {
      await wait(1000);
      await turns.play(choice, choice);
    }
  };
  return { turns, players, wait, play };
}
