/** Calls of the console, and how one is timed. */
import { spawnSync } from "node:child_process";

export interface Call {
  name: string;
  args: string[];
  answers: string[];
}

export const WHOLE_GAMES: Call[] = [
  {
    name: "Pig",
    args: ["pig", "--seed", "1"],
    answers: Array.from({ length: 200 }, () => ["roll", "roll", "roll", "hold"]).flat(),
  },
  {
    name: "Yahtzee",
    args: ["yahtzee", "--seed", "1"],
    answers: Array.from({ length: 13 }, (_, box) => ["D1 D2", "D3 D4 D5", `${box + 1}`]).flat(),
  },
];

export function lines(answers: string[]): string {
  return answers.map((answer) => `${answer}\n`).join("");
}

export function run(
  program: string,
  { args, answers }: Call,
  data: string,
): { out: string; milliseconds: number } {
  const options = { input: lines(answers), env: { HOTSEAT_DATA_DIR: data } };
  const began = performance.now();
  const { status, stdout, stderr } = spawnSync(program, args, options);
  const milliseconds = performance.now() - began;
  if (status !== 0) throw new Error(`hotseat-cli ${args.join(" ")} failed: ${stderr}`);
  return { out: stdout.toString(), milliseconds };
}
