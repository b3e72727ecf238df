/** Puts a refusal from Rust into the player's words. */
import type { Failure } from "./generated";
import { has, t } from "./words";

/** Anything that Rust did not send is a fault in the UI. */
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
    case "bad-backup":
      return t(`backup-fault-${failure.problem}`);
    default:
      return t(`error-${failure.kind}`, failure);
  }
}
