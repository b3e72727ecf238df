/** What cards and boxes are called. Built-in ones are translated, and the others are the players' text. */
import { has, isolated, listOf, t } from "../../kit/words";
import type { Card, CardFile, CardView, ScoreBox } from "../../platform/generated";

export function boxId(box: ScoreBox): string {
  return typeof box === "string" ? box : box.id;
}

export function boxName(box: ScoreBox): string {
  if (typeof box !== "string") return isolated(box.name);
  const id = `yahtzee-box-${box}`;
  return has(id) ? t(id) : box;
}

/** A game's options carry a newer built-in card whole. No card of the players' own has its name. */
export function keyOf(rules: Card): string {
  return typeof rules === "string" ? rules : rules.name.toLowerCase().replaceAll(" ", "-");
}

export function rulesName(rules: Card): string {
  const key = keyOf(rules);
  const id = `yahtzee-rules-${key}`;
  if (has(id)) return t(id);
  return typeof rules === "string" ? rules : isolated(rules.name);
}

export function cardName({ key, name }: CardView): string {
  return key ? rulesName(key) : isolated(name);
}

/** One line that tells a card from the others. */
export function aboutRules(rules: Card): string {
  const key = keyOf(rules);
  const id = `yahtzee-about-${key}`;
  if (has(id)) return t(id);
  return typeof rules === "string" ? "" : `${listOf(factsOf(rules))}.`;
}

function factsOf({ box, dice, rolls, upper_bonus }: CardFile): string[] {
  return [
    t("yahtzee-fact-boxes", { count: box.length }),
    t("yahtzee-fact-dice", { count: dice }),
    t("yahtzee-fact-rolls", { count: rolls }),
    ...(upper_bonus ? [t("yahtzee-fact-bonus", upper_bonus)] : []),
  ];
}

/** What all dice alike are called on this card. */
export function yahtzeeName({ yahtzee_box }: CardView): string {
  return boxName(yahtzee_box ?? "yahtzee");
}

export function extraBonusName(card: CardView): string {
  if (card.yahtzee_box === "yahtzee") return t("yahtzee-sum-yahtzee-bonus");
  return t("yahtzee-sum-extra-bonus", { box: yahtzeeName(card) });
}
