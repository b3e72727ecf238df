/** The worker in which the solvers run. It stores nothing, so the page may end it at any moment. */
import { expose } from "comlink";
import load, { SolverShell } from "#wasm";
import { context, type Report } from "./imports";
import { type Outcome, outcomeOf } from "./outcome";

let shell: SolverShell;

const api = {
  async start(module: WebAssembly.Module, report: (report: Report) => void): Promise<void> {
    context.report = report;
    await load({ module_or_path: module });
    shell = SolverShell.create();
  },

  answer: (question: string): Outcome<string> => outcomeOf(() => shell.answer(question)),
};

export type SolverApi = typeof api;
expose(api);
