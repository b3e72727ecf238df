/** A box's rules in words and in pictures. */
import { html, type TemplateResult } from "lit-html";
import { die } from "../../kit/die";
import { type IconName, icon } from "../../kit/icons";
import { alternatives, labelled, listOf, t } from "../../kit/words";
import type { BoxView, Fit } from "../../platform/generated";
import { showDialog } from "../../widgets/dialog";
import { boxName } from "./names";
import "./box-rules.css";

function markOf(fit: Fit, dice: number): IconName {
  switch (fit.kind) {
    case "alike": {
      const [first = 0, second] = fit.groups;
      if (second) return first > 2 ? "home" : "grid";
      const squares = ["square2", "square3", "square4", "square5"] as const;
      return (first < dice && squares[first - 2]) || "star";
    }
    case "run":
      return fit.length < 5 ? "steps" : "moreSteps";
    case "faces":
      return fit.sets.flat().includes(6) ? "moreSteps" : "steps";
    default:
      return "clover";
  }
}

export function boxMark({ face, fit, example }: BoxView): TemplateResult {
  return face === null ? icon(markOf(fit, example.length)) : die(face);
}

function fitInWords(fit: Fit): string {
  switch (fit.kind) {
    case "alike":
      return t("yahtzee-fit-alike", { groups: listOf(fit.groups.map(String)) });
    case "run":
      return t("yahtzee-fit-run", { length: fit.length });
    case "faces":
      return alternatives(fit.sets.map((set) => set.join("-")));
    default:
      return t("yahtzee-fit-any");
  }
}

/** As in "4 in a row: 30". */
export function boxHint({ face, fit, scores, plus }: BoxView): string {
  if (face !== null) return t("yahtzee-hint-upper", { face });
  if (typeof scores === "number") return labelled(fitInWords(fit), scores + plus);
  const sum = t(`yahtzee-scores-${scores}`);
  return labelled(fitInWords(fit), plus > 0 ? `${sum} + ${plus}` : sum);
}

/** The whole rule, as sentences. */
export function boxRule(rules: BoxView): string {
  const hint = boxHint(rules);
  return [
    `${hint.charAt(0).toUpperCase()}${hint.slice(1)}.`,
    rules.or_all_alike ? t("yahtzee-rule-or-all-alike") : "",
    rules.first_roll > 0 ? t("yahtzee-rule-first-roll", { points: rules.first_roll }) : "",
  ]
    .join(" ")
    .trim();
}

/** Dice that fit the box, and what they score. Those that play no part are faint. */
export function example({ example, example_points: points }: BoxView): TemplateResult {
  const faces = example.map(([face]) => face).join(" ");
  return html`<span class="example" role="img" aria-label=${t("yahtzee-example", { faces, points })}>${example.map(
    ([face, matches]) => html`<span class=${matches ? "" : "idle"}>${die(face)}</span>`,
  )}<b>= ${points}</b></span>`;
}

export function showBox(rules: BoxView): void {
  void showDialog({
    title: () => boxName(rules.score_box),
    body: () => html`<div class="example-felt">${example(rules)}</div><p>${boxRule(rules)}</p>`,
  });
}
