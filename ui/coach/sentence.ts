/** Says a sentence that Rust has chosen. */

import type { MessageId } from "../kit/message-ids";
import { isolated, numberOf, percentOf, t } from "../kit/words";
import type { Figure, Sentence } from "../platform/generated";

function formatted(figure: Figure): string | number {
  switch (figure.kind) {
    case "whole":
      return figure.value;
    case "decimal":
      return numberOf(figure.value, figure.decimals);
    case "percent":
      return percentOf(figure.value, figure.decimals);
    case "term":
      return t(figure.id as MessageId);
    case "text":
      return isolated(figure.text);
    case "variant":
      return figure.key;
  }
}

/** `moves` are the names of the two moves that are compared. */
export function say({ id, figures }: Sentence, moves: { better: string; worse: string }): string {
  const values = Object.entries(figures).map(([name, figure]) => [
    name,
    figure && formatted(figure),
  ]);
  return t(id as MessageId, { ...moves, ...Object.fromEntries(values) });
}
