/** The worker in which the solvers run. It stores nothing, so the page may end it at any moment. */
import { expose } from "comlink";
import load, { SolverShell } from "#solvers";
import type { Failure } from "../../platform/generated";
import { openShelf } from "./shelf";

export type Answered = { answer: string } | { failure: Failure };

let shell: SolverShell;

const api = {
  /** Resolves once the solvers have loaded. Nothing may be asked before that. */
  async start(): Promise<void> {
    await Promise.all([load(), openShelf()]);
    shell = SolverShell.create();
  },

  answer(question: string): Answered {
    try {
      return { answer: shell.answer(question) };
    } catch (thrown) {
      if (typeof thrown !== "string") throw thrown;
      return { failure: JSON.parse(thrown) };
    }
  },
};

export type SolverApi = typeof api;
expose(api);
