import type { TemplateResult } from "lit-html";
import { diceRow } from "../../kit/die";
import type { GameUi } from "../../kit/game-ui";
import type { Choice } from "../../kit/options-form";
import { t } from "../../kit/words";
import type { Face, RuleSet } from "../../platform/generated";
import { cover, LESSON_PICTURES } from "./art";
import { YahtzeeBoard } from "./board";
import { editor } from "./editor";
import { describe } from "./events";
import { sortTool } from "./order";
import { picture } from "./picture";
import { namePlan } from "./plans";
import { position } from "./position";
import { illustrate } from "./reason";

function choice(value: RuleSet): Choice<RuleSet> {
  return { value, label: t(`yahtzee-rules-${value}`), hint: t(`yahtzee-about-${value}`) };
}

function dice(roll: Face[]): TemplateResult {
  return diceRow(roll, t("yahtzee-position-dice", { faces: roll.join(" ") }));
}

export const yahtzee: GameUi<"yahtzee"> = {
  cover,
  describe,
  editor,
  illustrate,
  position,
  sketch: ({ view }) => view.roll && dice(view.roll),
  rolled: (event) => (event.kind === "rolled" ? dice(event.roll) : null),
  picture,
  glance: () => t("yahtzee-glance"),
  format: ({ rules }) => t(`yahtzee-rules-${rules}`),
  formats: [{ rules: "official" }, { rules: "yatzy" }, { rules: "three" }],
  tool: sortTool,
  tall: true,
  namePlan,
  shortcuts: {
    R: "yahtzee-roll",
    "1–5": "yahtzee-keys-keep",
    S: "yahtzee-sort",
    "↑ ↓ Enter": "yahtzee-keys-box",
    E: "pad-keys-correct",
  },
  board: (table) => new YahtzeeBoard(table),
  lessons: () => [
    {
      steps: ([1, 2, 3, 4] as const).map((number) => ({
        picture: LESSON_PICTURES[number - 1],
        text: t(`yahtzee-lesson-${number}`),
      })),
    },
  ],
  outcome: ({ scores }) =>
    t("yahtzee-outcome", { players: scores.length, points: Math.max(...scores) }),
  options: (form) => ({
    hasDice: true,
    main: form.choices("rules", [choice("official"), choice("yatzy")]),
    more: form.choices("rules", [
      choice("free-joker"),
      choice("no-joker"),
      choice("three"),
      choice("three-in-order"),
    ]),
  }),
};
