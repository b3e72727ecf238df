import { html } from "lit-html";
import type { GameUi } from "../shared/game-ui";
import { t } from "../shared/words";
import { cover, LESSON_PICTURES } from "./art";
import { PigBoard } from "./board";
import { describe, position } from "./events";

export const pig: GameUi<"pig"> = {
  cover,
  describe,
  position,
  tall: false,
  shortcuts: { R: "pig-roll", H: "pig-hold", "1–6": "pig-keys-face" },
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
  outcome: ({ scores }) =>
    t("pig-outcome", { high: Math.max(...scores), low: Math.min(...scores) }),
  options: (form) => ({
    hasDice: true,
    main: html`<div class="fields">${form.number("target", { label: t("pig-target") })}</div>`,
    more: html`<div class="fields">
      ${form.number("head_start", { label: t("pig-head-start"), hint: t("pig-head-start-hint") })}
    </div>`,
  }),
};
