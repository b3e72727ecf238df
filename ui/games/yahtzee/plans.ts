/** The coach's moves in Yahtzee's terms. */

import { t } from "../../kit/words";
import type { YahtzeePlan, YahtzeeView } from "../../platform/generated";
import { boxName } from "./names";

export function namePlan(plan: YahtzeePlan): string {
  if (plan.kind === "score") {
    return t("yahtzee-plan-score", { box: boxName(plan.score_box), points: plan.points });
  }
  return t("yahtzee-plan-keep", { count: plan.faces.length, faces: plan.faces.join("\u00a0") });
}

/** The indexes of the dice that a plan keeps. Among equal faces it prefers those already kept. */
export function keptBy(plan: YahtzeePlan | null, { roll }: YahtzeeView, kept: boolean[]): number[] {
  if (plan?.kind !== "keep" || !roll) return [];
  const free = [...roll.keys()].sort((a, b) => Number(kept[b]) - Number(kept[a]));
  return plan.faces.flatMap((face) =>
    free.splice(
      free.findIndex((die) => roll[die] === face),
      1,
    ),
  );
}
