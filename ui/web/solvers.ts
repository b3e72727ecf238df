/**
 * Puts the session's questions to the solvers' worker, one at a time.
 *
 * A solver cannot be stopped half-way except by ending its worker, which loses all its tables. So we
 * do that only when a screen that has been left keeps the present one waiting.
 */
import type { Answered } from "./worker/solver";

/** A shorter wait costs less than solving the tables again. */
const PATIENCE_MS = 500;
const STALE = { kind: "stale" };

export interface SolverWorker {
  answer(question: string): Promise<Answered>;
  end(): void;
}

interface Asked {
  question: string;
  /** The number of the screen that wants the answer. */
  screen: number;
  resolve(answer: string): void;
  reject(failure: unknown): void;
}

export class Solvers {
  /** Rises each time that the player goes to another screen. */
  screen = 0;
  private worker: SolverWorker | null = null;
  private waiting: Asked[] = [];
  private running: Asked | null = null;
  private interruption: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly startWorker: () => SolverWorker) {}

  /** A question that gives way to a later screen's fails as `stale`. */
  ask(question: string, screen: number): Promise<string> {
    return new Promise((resolve, reject) => {
      for (const asked of this.waiting) if (asked.screen < screen) asked.reject(STALE);
      this.waiting = this.waiting.filter((asked) => asked.screen >= screen);
      this.waiting.push({ question, screen, resolve, reject });
      if (!this.running) void this.next();
      else if (this.running.screen < screen) {
        this.interruption ??= setTimeout(() => this.interrupt(), PATIENCE_MS);
      }
    });
  }

  private async next(): Promise<void> {
    clearTimeout(this.interruption);
    this.interruption = undefined;
    const asked = this.waiting.shift() ?? null;
    this.running = asked;
    if (!asked) return;
    this.worker ??= this.startWorker();
    try {
      const outcome = await this.worker.answer(asked.question);
      if ("failure" in outcome) asked.reject(outcome.failure);
      else asked.resolve(outcome.answer);
    } catch (thrown) {
      // It has crashed, or could not be fetched. The next question starts it afresh.
      if (this.running === asked) this.endWorker();
      asked.reject(thrown);
    }
    if (this.running === asked) void this.next();
  }

  private interrupt(): void {
    this.endWorker();
    this.running?.reject(STALE);
    void this.next();
  }

  private endWorker(): void {
    this.worker?.end();
    this.worker = null;
  }
}
