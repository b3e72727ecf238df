/** Turns an error from Rust into a message in the player's language. */
import type { Failure } from "./generated";
import { has, t } from "./words";

/** Treats anything thrown that is not a `Failure` from Rust as an internal error. */
export function asFailure(thrown: unknown): Failure {
  const typed = typeof thrown === "object" && thrown !== null && "kind" in thrown;
  return typed ? (thrown as Failure) : { kind: "internal", detail: String(thrown) };
}

export function explain(failure: Failure): string {
  switch (failure.kind) {
    case "refused": {
      const id = `${failure.game}-refusal-${failure.reason.kind}`;
      return has(id) ? t(id, failure.reason) : t("error-refused");
    }
    case "bad-move":
      return t("error-bad-move", { number: failure.number, cause: explain(failure.cause) });
    case "night-game":
      return t("error-night-game", { number: failure.number, cause: explain(failure.cause) });
    case "bad-backup":
      return t(`backup-fault-${failure.problem}`);
    default:
      return t(`error-${failure.kind}`, failure);
  }
}
