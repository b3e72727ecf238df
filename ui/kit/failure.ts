/** Turns an error from Rust into a message in the player's language. */
import type {
  CardError,
  RecordError,
  Refusal,
  Failure as RustFailure,
} from "../platform/generated";
import { has, isolated, spansOf, t } from "./words";

/** Rust's failures, and those that only the UI can tell. */
type Failure = RustFailure | { kind: "bad-address" | "not-downloaded" };

/** Treats anything thrown that is not a `Failure` from Rust as an internal error. */
export function asFailure(thrown: unknown): RustFailure {
  const typed = typeof thrown === "object" && thrown !== null && "kind" in thrown;
  return typed ? (thrown as RustFailure) : { kind: "internal", detail: String(thrown) };
}

/** The fields of a refusal, with a box or a weapon as its name and a list of scores as text. */
function inWords({ game, reason }: Refusal): Record<string, string | number> {
  const worded = Object.entries(reason).map(([field, value]) => {
    const name = field === "weapon" ? `${game}-weapon-${value}` : `${game}-box-${value}`;
    if (Array.isArray(value)) return [field, spansOf(value)];
    if (typeof value === "object") return [field, isolated(value.name)];
    return [field, field !== "kind" && field !== "text" && has(name) ? t(name) : value];
  });
  return Object.fromEntries(worded);
}

/** In a file the line is named. In the editor, the box at fault is marked. */
export function explainCard({ line, in_box: _, ...problem }: CardError): string {
  const cause = t(`cards-fault-${problem.kind}`, problem);
  return line === null ? cause : t("cards-fault-line", { line, cause });
}

export function explainRecord(problem: RecordError): string {
  return problem.kind === "invalid" ? explain(problem.cause) : t(`record-${problem.kind}`, problem);
}

export function explain(failure: Failure): string {
  switch (failure.kind) {
    case "refused": {
      const id = `${failure.game}-refusal-${failure.reason.kind}`;
      return has(id) ? t(id, inWords(failure)) : t("error-refused");
    }
    case "bad-move":
      return t("error-bad-move", { number: failure.number, cause: explain(failure.cause) });
    case "night-game":
      return t("error-night-game", { number: failure.number, cause: explain(failure.cause) });
    case "storage": {
      const words = t(`error-storage-${failure.cause}`);
      return failure.cause === "other" ? `${words} (${failure.detail})` : words;
    }
    case "bad-card":
      return explainCard(failure.cause);
    case "bad-link":
      return failure.problem.kind === "content"
        ? explainRecord(failure.problem.cause)
        : t(`link-${failure.problem.kind}`);
    case "bad-backup":
      return t(`backup-fault-${failure.problem}`);
    default:
      return t(`error-${failure.kind}`, failure);
  }
}
