import type { TemplateResult } from "lit-html";
import { diceRow } from "../../kit/die";
import type { GameUi } from "../../kit/game-ui";
import { t } from "../../kit/words";
import type { Face } from "../../platform/generated";
import { cover } from "./art";
import { YahtzeeBoard } from "./board";
import { cardButton, chooseCard } from "./card-list";
import { editor } from "./editor";
import { describe } from "./events";
import { guide } from "./guide";
import { lessonsFor, usualSteps } from "./lessons";
import { rulesName } from "./names";
import { sortTool } from "./order";
import { picture } from "./picture";
import { namePlan } from "./plans";
import { position } from "./position";
import { illustrate } from "./reason";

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
  glance: ({ rules }) =>
    t("yahtzee-glance", { rolls: typeof rules === "string" ? 3 : rules.rolls }),
  format: ({ rules }) => rulesName(rules),
  formats: () => [t("language-card"), "official", "yatzy", "three"].map((rules) => ({ rules })),
  offersLastFormat: true,
  tool: sortTool,
  guide,
  tall: true,
  namePlan,
  shortcuts: {
    R: "yahtzee-roll",
    "1–6": "yahtzee-keys-keep",
    S: "yahtzee-sort",
    "↑ ↓ Enter": "yahtzee-keys-box",
    E: "pad-keys-correct",
  },
  board: (table) => new YahtzeeBoard(table),
  lessons: () => [{ steps: usualSteps() }],
  lessonsFor,
  outcome: ({ scores }) =>
    t("yahtzee-outcome", { players: scores.length, points: Math.max(...scores) }),
  options: (form, editCard) => {
    const change = async (): Promise<void> => {
      const rules = await chooseCard(form.values.rules, editCard);
      if (rules) form.set("rules", rules);
    };
    return { hasDice: true, main: cardButton(form.values.rules, change), more: null };
  },
};
