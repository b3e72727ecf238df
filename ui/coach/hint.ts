/** Puts a hint into words. Rust chooses which moves it lists, and grades them. */
import { html, type TemplateResult } from "lit-html";
import { icon } from "../kit/icons";
import { percentOf, t } from "../kit/words";
import type { Hint, HintLine, Snapshot } from "../platform/generated";
import { expectation, gapIn, moveName } from "./figures";
import { whyButton } from "./why";

interface DescribedLine {
  label: string;
  move: string;
  /** What the move is worth, and how that compares with the best one. */
  facts: string[];
}

function describeLine(
  line: HintLine,
  { measure, choices }: Hint,
  { game, exact }: Snapshot,
): DescribedLine {
  const { role, choice, cost, grade } = line;
  const worth = expectation(measure, choice);
  const facts = [exact ? worth : t("hint-estimated", { worth })];
  if (role !== "best" && role !== "most-points" && measure !== "outcome") {
    facts.push(
      grade === "best"
        ? t("hint-as-good")
        : t("hint-less", { cost: gapIn(measure, choice.value, cost) }),
    );
  }
  if (role === "for-the-win") {
    const [more, less] = [percentOf(choice.chance ?? 0), percentOf(choices[0]?.chance ?? 0)];
    if (more !== less) facts.push(t("hint-chances", { more, less }));
  }
  const label = t(`hint-${role}`, role === "avoid" ? { count: line.count } : {});
  return { label, move: moveName(game, choice), facts };
}

function lines(hint: Hint, state: Snapshot): DescribedLine[] {
  return state.hint_lines.map((line) => describeLine(line, hint, state));
}

export function spokenHint(hint: Hint, state: Snapshot): string[] {
  return lines(hint, state).map(
    ({ label, move, facts }) => `${label}: ${[move, ...facts].join(", ")}.`,
  );
}

export function hintLines(hint: Hint, state: Snapshot, explain: () => void): TemplateResult {
  return html`<div class="hint-row"><dl class="hint">${lines(hint, state).map(
    ({ label, move, facts }, rank) => html`<div>
      <dt>${rank === 0 ? icon("hint") : null}${label}</dt>
      <dd><b>${move}</b> <span>${facts.join(" · ")}</span></dd>
    </div>`,
  )}</dl>${whyButton(explain)}</div>`;
}
