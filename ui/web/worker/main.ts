/** The worker in which the session runs, so that SQLite does not hold up the page. */
import { expose } from "comlink";
import load, { Shell } from "#wasm";
import type { Failure } from "../../platform/generated";
import type { Blocks, Changes } from "./blocks";
import { context, crashed, disk, type Report, type Solved } from "./imports";

/** What Rust has done besides answering. */
export interface Effects {
  changes: Changes;
  downloads: File[];
}

type Outcome = { answer: unknown } | { failure: Failure };

/** With a `question`, the command has done nothing yet, and is to be sent again with the answer. */
export type Reply = (Outcome | { question: string }) & Effects;

/** The name of the folder of files that are being merged begins with this. */
const MERGED = "merged-";

const loading = load().then(() => Shell.create());
let shell: Shell;

function effects(): Effects {
  return { changes: disk.takeChanges(), downloads: context.downloads.splice(0) };
}

function outcomeOf(command: string, args: Record<string, unknown>): Outcome {
  try {
    return { answer: JSON.parse(shell.call(command, JSON.stringify(args))) };
  } catch (thrown) {
    if (typeof thrown === "string") return { failure: JSON.parse(thrown) };
    // Anything but a `Failure` has stopped Rust half-way, and what it has written must not be kept.
    crashed(String(thrown));
    throw { kind: "stale" };
  }
}

const api = {
  /** Resolves once Rust has loaded. Nothing else may be called before that. */
  async start(report: (report: Report) => void): Promise<void> {
    context.report = report;
    shell = await loading;
  },

  /** Begins a session on `files`, and merges the games and themes of the `others` into it. */
  open(files: Blocks, others: Blocks[]): Effects {
    shell.close();
    const folders = others.map((_, index) => `${MERGED}${index}/`);
    for (const [index, other] of others.entries()) {
      for (const [key, block] of other) files.set(`${folders[index]}${key}`, block);
    }
    disk.load(files);
    shell.open(folders);
    for (const name of disk.names()) if (name.startsWith(MERGED)) disk.resize(name, 0);
    const { changes, downloads } = effects();
    return { changes: new Map([...changes].filter(([key]) => !key.startsWith(MERGED))), downloads };
  },

  files: (): Blocks => disk.everything(),

  call(command: string, args: Record<string, unknown>, uploads: File[], solved: Solved): Reply {
    Object.assign(context, { uploads, solved, unanswered: null });
    const outcome = outcomeOf(command, args);
    const question = context.unanswered;
    return { ...(question === null ? outcome : { question }), ...effects() };
  },
};

export type WorkerApi = typeof api;
expose(api);
