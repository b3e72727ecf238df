import { html } from "lit-html";
import type { GameUi } from "../shared/game-ui";
import { t } from "../shared/words";
import { ArenaBoard } from "./board";
import { describe } from "./events";
import { position } from "./position";
import { cover, LESSON_PICTURES } from "./scenery";

export const arena: GameUi<"arena"> = {
  cover,
  describe,
  position,
  tall: true,
  shortcuts: {
    "← ↑ ↓ →": "arena-keys-cursor",
    Enter: "arena-keys-move",
    O: "arena-other-reach",
    A: "arena-attack",
    D: "arena-defend",
  },
  hasDice: false,
  namePlan: (plan) => t(`arena-plan-${plan.kind}`, plan),
  board: (table) => new ArenaBoard(table),
  lessons: () =>
    ([1, 2, 3, 4] as const).map((number) => ({
      picture: LESSON_PICTURES[number - 1],
      text: t(`arena-lesson-${number}`),
    })),
  outcome: ({ view, scores }) =>
    view.battle ? t("arena-outcome", { life: Math.max(...scores) }) : t("arena-outcome-draw"),
  options: (form) => ({
    main: form.choices("riposte", [
      { value: false, label: t("arena-classic"), hint: t("arena-classic-hint") },
      { value: true, label: t("arena-riposte"), hint: t("arena-riposte-hint") },
    ]),
    more: html`${form.choices("any_deal", [
      { value: false, label: t("arena-fair"), hint: t("arena-fair-hint") },
      { value: true, label: t("arena-any-deal"), hint: t("arena-any-deal-hint") },
    ])}
    <div class="fields mt-2">
      ${form.number("size", { label: t("arena-size") })}
      ${form.number("blocked", {
        label: t("arena-blocked"),
        empty: { value: null, label: t("arena-blocked-usual") },
      })}
      ${form.number("weapons", { label: t("arena-weapons") })}
      ${form.number("draw_after", {
        label: t("arena-draw-after"),
        hint: t("arena-draw-after-hint"),
        empty: { value: "never", label: t("arena-never") },
      })}
    </div>`,
  }),
};
