/** Carries the commands to the worker in which Rust runs. */
import { proxy, type Remote, wrap } from "comlink";
import type { Transport } from "../shared/commands";
import { pickFiles } from "./files";
import type { Report } from "./worker/imports";
import type { WorkerApi } from "./worker/main";

/**
 * The commands that ask for files, which only the page can do. Hotseat's own extensions are not
 * given as filters, because iOS would grey out every file.
 */
const PICKERS: Record<string, { accept?: string; multiple?: boolean }> = {
  import: { multiple: true },
  restore: {},
  pick_theme: { accept: ".css" },
};

export class Connection implements Transport {
  readonly worker: Remote<WorkerApi>;
  /** Rejects if the worker's script or the WebAssembly cannot be fetched or compiled. */
  readonly loaded: Promise<void>;
  /** Whether any move has been made in this tab. */
  played = false;
  private unanswered = 0;
  /** The commands that wait for Rust to load, or for another tab to let go. Null while none need. */
  private waiting: (() => void)[] | null = [];

  constructor(report: (report: Report) => void) {
    const worker = new Worker(new URL("./worker/main.ts", import.meta.url), { type: "module" });
    this.worker = wrap<WorkerApi>(worker);
    this.loaded = new Promise((resolve, reject) => {
      worker.onerror = reject;
      this.worker.start(proxy(report)).then(resolve, reject);
    });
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

  send(command: string, args: Record<string, unknown>): Promise<unknown> {
    if (command === "attempt" || command === "restore") this.notePlay();
    const picker = PICKERS[command];
    if (!picker) return this.call(command, args, []);
    return pickFiles(picker).then((files) => this.call(command, args, files));
  }

  call(command: string, args: Record<string, unknown>, uploads: File[]): Promise<unknown> {
    const answer = new Promise((resolve) => {
      const post = (): void => resolve(this.worker.call(command, args, uploads));
      if (this.waiting) this.waiting.push(post);
      else post();
    });
    this.countUnanswered(1);
    return answer.finally(() => this.countUnanswered(-1));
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
