/**
 * Puts the session's questions to the solvers' worker, one at a time.
 *
 * A solver cannot be stopped half-way except by ending its worker, which loses all its tables. So we
 * do that only when a screen that has been left keeps the present one waiting.
 */
import type { Outcome } from "./worker/outcome";

/** A shorter wait costs less than solving the tables again. */
const PATIENCE_MS = 500;

export interface SolverWorker {
  answer(question: string): Promise<Outcome<string>>;
  end(): void;
}

interface Asked {
  question: string;
  /** The number of the screen that wants the answer. */
  screen: number;
  settle(outcome: Outcome<string>): void;
}

export class Solvers {
  /** Rises each time that the player goes to another screen. */
  screen = 0;
  private worker: SolverWorker | null = null;
  private readonly waiting: Asked[] = [];
  private running: Asked | null = null;
  private interruption: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly startWorker: () => SolverWorker) {}

  /** Starts the worker ahead of its first question. */
  warmUp(): SolverWorker {
    this.worker ??= this.startWorker();
    return this.worker;
  }

  /** A question that gives way to a later screen's fails as `stale`. */
  ask(question: string, screen: number): Promise<Outcome<string>> {
    return new Promise((settle) => {
      const outdated = this.waiting.filter((asked) => asked.screen < screen);
      for (const asked of outdated) this.waiting.splice(this.waiting.indexOf(asked), 1);
      for (const asked of outdated) asked.settle({ failure: { kind: "stale" } });
      this.waiting.push({ question, screen, settle });
      if (!this.running) this.next();
      else if (this.running.screen < screen) {
        this.interruption ??= setTimeout(() => this.interrupt(), PATIENCE_MS);
      }
    });
  }

  private next(): void {
    clearTimeout(this.interruption);
    this.interruption = undefined;
    const asked = this.waiting.shift() ?? null;
    this.running = asked;
    if (!asked) return;
    const done = (outcome: Outcome<string>): void => {
      asked.settle(outcome);
      if (this.running === asked) this.next();
    };
    // A worker that has failed to start, as it may offline, is started afresh for the next question.
    this.warmUp()
      .answer(asked.question)
      .then(done, (thrown) => {
        this.endWorker();
        done({ failure: { kind: "internal", detail: String(thrown?.message ?? thrown) } });
      });
  }

  private interrupt(): void {
    this.endWorker();
    this.running?.settle({ failure: { kind: "stale" } });
    this.next();
  }

  private endWorker(): void {
    this.worker?.end();
    this.worker = null;
  }
}
