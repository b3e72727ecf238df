import { html, type TemplateResult } from "lit-html";
import { diceRow } from "../../kit/die";
import { ofSeat } from "../../kit/game";
import type { GameUi } from "../../kit/game-ui";
import { t } from "../../kit/words";
import type { Face } from "../../platform/generated";
import { cover, LESSON_PICTURES } from "./art";
import { PigBoard } from "./board";
import { editor } from "./editor";
import { describe, position } from "./events";
import { guide } from "./guide";
import { illustrate } from "./reason";

function turnSoFar(face: Face | null, points: number): TemplateResult {
  return diceRow(face ? [face] : [], t("pig-position", { points }), `+${points}`);
}

export const pig: GameUi<"pig"> = {
  cover,
  describe,
  editor,
  illustrate,
  position,
  sketch: ({ view, scores, turn }) => {
    const [own, others] = [ofSeat(scores, turn ?? 1), scores.filter((_, at) => at + 1 !== turn)];
    return [
      turnSoFar(view.die, view.turn_total),
      html`<small>${t("pig-sketch", { own, other: Math.max(...others) })}</small>`,
    ];
  },
  rolled: (event) => (event.kind === "rolled" ? turnSoFar(event.face, event.turn_total) : null),
  glance: ({ target }) => t("pig-glance", { target }),
  format: ({ target }) => t("pig-format", { target }),
  formats: () => [{ target: 100 }, { target: 50 }],
  guide,
  tall: false,
  shortcuts: {
    R: "pig-roll",
    H: "pig-hold",
    "1–6": "pig-keys-face",
    T: "pig-keys-write",
    E: "pad-keys-correct",
  },
  namePlan: (plan) => t(`pig-plan-${plan}`),
  board: (table) => new PigBoard(table),
  lessons: () => [
    {
      steps: ([1, 2, 3, 4] as const).map((number) => ({
        picture: LESSON_PICTURES[number - 1],
        text: t(`pig-lesson-${number}`),
      })),
    },
  ],
  outcome: ({ scores }) => {
    const [high = 0, low = 0] = [...scores].sort((a, b) => b - a);
    return scores.length === 2
      ? t("pig-outcome", { high, low })
      : t("pig-outcome-lead", { lead: high - low });
  },
  options: (form) => ({
    hasDice: true,
    more: html`<div class="fields">
      ${form.number("target", { label: t("pig-target") })}
      ${form.number("head_start", { label: t("pig-head-start"), hint: t("pig-head-start-hint") })}
    </div>`,
  }),
};
