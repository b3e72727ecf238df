/** The order in which the dice are shown. The rules always know them as they fell. */

import type { Tool } from "../../kit/icons";
import { choice, remember } from "../../kit/settings";
import { t } from "../../kit/words";
import { announce } from "../../platform/announce";
import type { YahtzeeView } from "../../platform/generated";

/** The index of the die in each place of the tray. */
export function shownOrder({ roll, kept }: YahtzeeView): number[] {
  const order = [...kept.keys()];
  if (!roll || choice("sorted") === "off") return order;
  return order.sort((a, b) => (roll[a] ?? 0) - (roll[b] ?? 0));
}

export function sortTool(redraw: () => void): Tool {
  const sorted = choice("sorted") === "on";
  const run = (): void => {
    remember("sorted", sorted ? "off" : "on");
    announce(`${t("setting-sorted")}: ${t(`setting-sorted-${choice("sorted")}`)}`);
    redraw();
  };
  return {
    icon: sorted ? "unsort" : "sort",
    label: t(sorted ? "yahtzee-unsort" : "yahtzee-sort"),
    run,
  };
}
