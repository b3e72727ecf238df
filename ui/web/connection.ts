/**
 * Carries the commands to the session's worker, and stores what each of them changes. While one
 * waits for a solver, the others go past it.
 */
import { proxy, type Remote, wrap } from "comlink";
import type { Transport } from "../platform/commands";
import type { SavedFile } from "../platform/generated";
import { download, handOver, pickFiles } from "./files";
import { startSolvers } from "./solver-worker";
import { Solvers } from "./solvers";
import { Keeper } from "./storage/keeper";
import type { Report, Solved } from "./worker/imports";
import type { Reply, WorkerApi } from "./worker/main";
import { random } from "./worker/random";

/**
 * The commands that ask for files, which only the page can do. Hotseat's own extensions are not
 * given as filters, because iOS would grey out every file.
 */
const PICKERS: Record<string, { accept?: string; multiple?: boolean }> = {
  import: { multiple: true },
  restore: {},
  pick_theme: { accept: ".css" },
  import_card: {},
};

/** The commands after which the player has something to lose. */
const KEEPSAKES = [
  "attempt",
  "restore",
  "import",
  "keep_link",
  "try_puzzle",
  "keep_card",
  "import_card",
];

function isSavedFile(answer: unknown): answer is SavedFile {
  return typeof answer === "object" && answer !== null && "is_written" in answer;
}

export class Connection implements Transport {
  readonly keeper: Keeper;
  /** Rejects if the worker's script or the WebAssembly cannot be fetched or compiled. */
  readonly loaded: Promise<void>;
  /** Whether anything has been played in this tab. */
  played = false;
  /** Called after each attempt to store, whether or not it has worked. */
  onStore = (): void => {};
  private readonly worker: Remote<WorkerApi>;
  private readonly solvers = new Solvers(startSolvers);
  private unanswered = 0;
  /** The commands that wait for Rust to load, or for this tab's turn. Null while none need. */
  private waiting: (() => void)[] | null = [];
  private lastInLine: Promise<unknown>;

  constructor(report: (report: Report) => void) {
    const worker = new Worker(new URL("./worker/main.ts", import.meta.url), { type: "module" });
    this.worker = wrap<WorkerApi>(worker);
    this.keeper = new Keeper(this.worker);
    this.loaded = new Promise((resolve, reject) => {
      worker.onerror = reject;
      this.worker.start(proxy(report)).then(resolve, reject);
    });
    this.lastInLine = this.loaded.catch(() => new Promise(() => {}));
  }

  leaveScreen(): void {
    this.solvers.screen++;
  }

  get ready(): boolean {
    return this.waiting === null;
  }

  /** Makes commands wait from now on. */
  hold(): void {
    this.waiting ??= [];
  }

  /** Sends the commands that have waited, in their order. */
  letThrough(): void {
    const { waiting } = this;
    this.waiting = null;
    for (const post of waiting ?? []) post();
  }

  /** Does `work` once Rust has loaded, and all earlier work is done and stored. */
  inTurn<T>(work: () => T | Promise<T>): Promise<T> {
    const done = this.lastInLine.then(work);
    this.lastInLine = done.catch(() => {});
    return done;
  }

  send(command: string, args: Record<string, unknown>): Promise<unknown> {
    const picker = PICKERS[command];
    if (!picker) return this.call(command, args, []);
    return pickFiles(picker).then((files) => this.call(command, args, files));
  }

  async call(command: string, args: Record<string, unknown>, uploads: File[]): Promise<unknown> {
    if (KEEPSAKES.includes(command)) this.notePlay();
    // Nobody waits for the next deal.
    const awaited = Number(command !== "prepare_deal");
    this.countUnanswered(awaited);
    const reply = await this.run(command, args, uploads).finally(() =>
      this.countUnanswered(-awaited),
    );
    const wanted = "answer" in reply && isSavedFile(reply.answer) && reply.downloads.pop();
    reply.downloads.forEach(download);
    if ("failure" in reply) throw reply.failure;
    return wanted ? handOver(wanted) : reply.answer;
  }

  /** Sends a command, and again after each of its questions has been answered. */
  private async run(
    command: string,
    args: Record<string, unknown>,
    uploads: File[],
  ): Promise<Exclude<Reply, { question: string }>> {
    const { screen } = this.solvers;
    const solved: Solved = { seed: random(), answers: new Map() };
    const send = async (): Promise<Reply> => {
      const reply = await this.worker.call(command, args, uploads, solved);
      if (reply.changes.size > 0) await this.keeper.store(reply.changes).then(this.onStore);
      return reply;
    };
    for (;;) {
      const reply = await new Promise<Reply>((resolve) => {
        const post = (): void => resolve(this.inTurn(send));
        if (this.waiting) this.waiting.push(post);
        else post();
      });
      // Another tab has changed the games. The move is shown only once it has been merged with those.
      if (!this.keeper.isCurrent) await this.inTurn(() => {});
      if (!("question" in reply)) return reply;
      solved.answers.set(reply.question, await this.solvers.ask(reply.question, screen));
    }
  }

  /** The page shows a bar if an answer takes long, as while Rust loads or a solver works. */
  private countUnanswered(change: number): void {
    this.unanswered += change;
    document.querySelector("#waiting")?.classList.toggle("shown", this.unanswered > 0);
  }

  /**
   * Asks the browser never to evict the games. Firefox puts that question to the player, so we wait
   * until there is something to keep.
   */
  private notePlay(): void {
    if (!this.played) navigator.storage?.persist().catch(() => {});
    this.played = true;
  }
}
