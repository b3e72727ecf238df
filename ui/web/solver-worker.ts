/** Starts the solvers' worker, which fetches them. */
import { wrap } from "comlink";
import type { SolverWorker } from "./solvers";
import type { SolverApi } from "./worker/solver";

export function startSolvers(): SolverWorker {
  const worker = new Worker(new URL("./worker/solver.ts", import.meta.url), { type: "module" });
  const solvers = wrap<SolverApi>(worker);
  const started = new Promise((resolve, reject) => {
    const fail = (): void => reject({ kind: "not-downloaded" });
    worker.onerror = fail;
    solvers.start().then(resolve, fail);
  });
  return {
    answer: (question) => started.then(async () => solvers.answer(question)),
    end: () => worker.terminate(),
  };
}
