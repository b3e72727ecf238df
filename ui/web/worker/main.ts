/** The worker in which Rust runs, so that neither a solver nor a commit holds up the page. */
import { expose } from "comlink";
import load, { acquire, Shell } from "#wasm";
import { context, crashed, type Report } from "./imports";

const RETRY_MS = 1000;

/** Why the games cannot be kept. With `busy`, another tab still has the files open. */
export type NoStorage = "insecure" | "refused" | "full" | "busy";

const CAUSES: Record<string, NoStorage> = {
  NoModificationAllowedError: "busy",
  // Safari's name for the same.
  InvalidStateError: "busy",
  QuotaExceededError: "full",
};

const loading = load().then(() => Shell.create());
let shell: Shell;
let retryTimer: ReturnType<typeof setTimeout> | undefined;

function keepRetrying(): void {
  clearTimeout(retryTimer);
  retryTimer = setTimeout(() => shell.retrySaving() || keepRetrying(), RETRY_MS);
}

const api = {
  /** Resolves once Rust has loaded. Nothing else may be called before that. */
  async start(report: (report: Report) => void): Promise<void> {
    context.report = report;
    context.savingFailed = keepRetrying;
    shell = await loading;
  },

  /** Takes hold of the browser's private files. Resolves with null, or with why it could not. */
  async acquire(): Promise<NoStorage | null> {
    if (!isSecureContext) return "insecure";
    return acquire().then(
      () => null,
      (error: Error) => CAUSES[error.name] ?? "refused",
    );
  },

  open: (): void => shell.open(),
  release: (): void => shell.release(),

  call(command: string, args: Record<string, unknown>, uploads: File[]): unknown {
    context.uploads = uploads;
    try {
      return JSON.parse(shell.call(command, JSON.stringify(args)));
    } catch (thrown) {
      if (typeof thrown === "string") throw JSON.parse(thrown);
      // Anything but a `Failure` has stopped Rust half-way, with the session still locked.
      crashed(String(thrown));
      throw { kind: "stale" };
    }
  },
};

export type WorkerApi = typeof api;
expose(api);
