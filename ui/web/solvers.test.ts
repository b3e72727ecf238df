import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Solvers } from "./solvers";

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

/** Workers that take as many milliseconds as the question says, or fail if it is no number. */
function solvers() {
  const workers = [];
  const start = () => {
    const worker = {
      ended: false,
      end: () => Object.assign(worker, { ended: true }),
      answer: (question) =>
        new Promise((done, fail) => {
          if (Number.isNaN(Number(question))) fail(new Error(question));
          else setTimeout(() => worker.ended || done({ answer: question }), Number(question));
        }),
    };
    workers.push(worker);
    return worker;
  };
  return { queue: new Solvers(start), workers };
}

const STALE = { kind: "stale" };
const outcomes = (asked) => Promise.all(asked.map((answer) => answer.catch((failure) => failure)));

test("one screen's questions are answered in order by one worker, however long they take", async () => {
  const { queue, workers } = solvers();
  const answers = outcomes([queue.ask("9000", 1), queue.ask("10", 1)]);
  await vi.advanceTimersByTimeAsync(9010);
  expect(await answers).toEqual(["9000", "10"]);
  expect(workers).toHaveLength(1);
});

test("a long solve for a screen that has been left gives way to the present screen", async () => {
  const { queue, workers } = solvers();
  const answers = outcomes([queue.ask("9000", 1), queue.ask("9000", 1), queue.ask("10", 2)]);
  await vi.advanceTimersByTimeAsync(510);
  expect(await answers).toEqual([STALE, STALE, "10"]);
  expect(workers.map(({ ended }) => ended)).toEqual([true, false]);
});

test("a short one is left to finish, so that the worker keeps its tables", async () => {
  const { queue, workers } = solvers();
  const answers = outcomes([queue.ask("400", 1), queue.ask("9000", 2)]);
  await vi.advanceTimersByTimeAsync(9400);
  expect(await answers).toEqual(["400", "9000"]);
  expect(workers).toHaveLength(1);
});

test("a worker that fails says why, and is replaced", async () => {
  const { queue, workers } = solvers();
  const answers = outcomes([queue.ask("offline", 1), queue.ask("10", 1)]);
  await vi.advanceTimersByTimeAsync(10);
  expect(await answers).toEqual([new Error("offline"), "10"]);
  expect(workers).toHaveLength(2);
});
