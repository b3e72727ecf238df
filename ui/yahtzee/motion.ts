import type { State } from "../shared/game";
import type { YahtzeeEvent } from "../shared/generated";
import { confetti, float, onBoard, pop, tumble } from "../shared/motion";
import { sound } from "../shared/sound";
import { t } from "../shared/words";

export function animate(event: YahtzeeEvent, { view }: State<"yahtzee">): void {
  const entry = (row: string): Element | null =>
    onBoard(`[data-row="${row}"] td:nth-of-type(${event.seat}) b`);
  switch (event.kind) {
    case "rolled":
      for (const [index, thrown] of event.thrown.entries()) {
        if (thrown) tumble(onBoard(`[data-die="${index + 1}"] .die`), index);
      }
      // In a low window, the last player may have left the card scrolled.
      if (view.rolls_left === view.rolls_in_a_turn - 1) onBoard(".score-card")?.scrollTo(0, 0);
      sound("roll");
      break;
    case "five-alike":
      float(onBoard(".yahtzee"), t("yahtzee-shout", { rules: view.rules }), 300, "grand");
      confetti();
      sound("triumph");
      break;
    case "scored":
      pop(entry(event.score_box));
      sound(event.points > 0 ? "bank" : "loss");
      break;
    default:
      pop(entry(event.kind), 200);
      float(
        onBoard(".yahtzee"),
        `+${event.points}`,
        event.kind === "upper-bonus" ? 500 : 0,
        "grand",
      );
  }
}
