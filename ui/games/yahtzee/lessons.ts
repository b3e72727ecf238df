/** "How to play", for whichever card is in use. */
import type { Lessons } from "../../kit/game-ui";
import { t } from "../../kit/words";
import { commands } from "../../platform/commands";
import type { BoxView, CardView, YahtzeeOptions } from "../../platform/generated";
import { LESSON_PICTURES, scored } from "./art";
import { boxRule } from "./box-rules";
import { boxName, cardName, yahtzeeName } from "./names";

type Step = Lessons["steps"][number];

/** These are for the official card. Home shows them before the rules have been loaded. */
export const usualSteps = (): Step[] =>
  ([1, 2, 3, 4] as const).map((number) => ({
    picture: LESSON_PICTURES[number - 1],
    text: t(`yahtzee-lesson-${number}`),
  }));

function exampleOf({ example, example_points }: BoxView): Step["picture"] {
  const faces = example.map(([face]) => face);
  return scored(faces, `${example_points}`);
}

/** `shown` is the box that the second step pictures. */
function stepsOf(card: CardView, shown: BoxView | undefined): Step[] {
  const { dice, rolls, upper_bonus: bonus, extra } = card;
  const said = (...parts: (string | false | null | undefined)[]): string =>
    parts.filter(Boolean).join(" ");
  const all = (face: number): number[] => Array(dice).fill(face);
  const steps: (Step | null)[] = [
    {
      picture: LESSON_PICTURES[0],
      text: said(
        t("yahtzee-lesson-rolls", { dice, rolls }),
        card.saved_rolls && t("yahtzee-lesson-saved"),
      ),
    },
    {
      picture: shown && exampleOf(shown),
      text: said(
        t(card.in_order ? "yahtzee-lesson-in-order" : "yahtzee-lesson-2"),
        t("yahtzee-lesson-end"),
        card.key === "generala" && t("yahtzee-lesson-generala"),
      ),
    },
    bonus && {
      picture: scored([...all(4).slice(1), 1], `${bonus.needs} → +${bonus.points}`),
      text: said(
        t("yahtzee-lesson-bonus", bonus),
        !!card.dice_for_par && t("yahtzee-lesson-par", { dice: card.dice_for_par }),
      ),
    },
    extra && {
      picture: scored(all(6), `+${extra.points}`),
      text: said(
        t(extra.only_in_own_box ? "yahtzee-lesson-extra-own" : "yahtzee-lesson-extra", {
          box: yahtzeeName(card),
          points: extra.points,
        }),
        extra.joker !== "none" && t(`yahtzee-joker-${extra.joker}-hint`),
      ),
    },
  ];
  return steps.filter((step) => step !== null);
}

/** Without options, they are for the card that is usual in the language. */
export async function lessonsFor(options?: YahtzeeOptions): Promise<Lessons[]> {
  const rules = options?.rules ?? t("language-card");
  if (!options && rules === "official") return [{ steps: usualSteps() }];
  const { card, boxes } = await commands.showCard(rules);
  const ofBoxes = boxes.map((rules) => ({
    picture: exampleOf(rules),
    text: `${boxName(rules.score_box)}. ${boxRule(rules)}`,
  }));
  return [
    { steps: card.key === "official" ? usualSteps() : stepsOf(card, boxes[boxes.length >> 1]) },
    { title: t("yahtzee-lesson-boxes", { card: cardName(card) }), steps: ofBoxes },
  ];
}
