import { html } from "lit-html";
import type { GameUi } from "../../kit/game-ui";
import { t } from "../../kit/words";
import { cover, LESSON_PICTURES } from "./art";
import { PigBoard } from "./board";
import { editor } from "./editor";
import { describe, position } from "./events";
import { illustrate } from "./reason";

export const pig: GameUi<"pig"> = {
  cover,
  describe,
  editor,
  illustrate,
  position,
  glance: ({ target }) => t("pig-glance", { target }),
  format: ({ target }) => t("pig-format", { target }),
  formats: [{ target: 100 }, { target: 50 }],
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
    main: html`<div class="fields">${form.number("target", { label: t("pig-target") })}</div>`,
    more: html`<div class="fields">
      ${form.number("head_start", { label: t("pig-head-start"), hint: t("pig-head-start-hint") })}
    </div>`,
  }),
};
