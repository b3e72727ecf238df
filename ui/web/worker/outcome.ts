/** Turns what a call into Rust returns or throws into data for the page. */
import type { Failure } from "../../platform/generated";
import { crashed } from "./imports";

export type Outcome<Answer> = { answer: Answer } | { failure: Failure };

export function outcomeOf<Answer>(call: () => Answer): Outcome<Answer> {
  try {
    return { answer: call() };
  } catch (thrown) {
    if (typeof thrown === "string") return { failure: JSON.parse(thrown) };
    // Anything but a `Failure` has stopped Rust half-way, and what it has written must not be kept.
    crashed(String(thrown));
    throw { kind: "stale" };
  }
}
