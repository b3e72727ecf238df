import { asSeen } from "../../kit/facing";
import type { State } from "../../kit/game";
import { confetti, durationScale, float, move, onBoard, pop, showOverlay } from "../../kit/motion";
import { sound } from "../../kit/sound";
import { t } from "../../kit/words";
import type { ScoreBox, YahtzeeEvent } from "../../platform/generated";
import { cup } from "./art";
import { boxId, yahtzeeName } from "./names";
import { shownOrder } from "./order";

/** How long the cup shakes before it tips. */
const SHAKE_MS = 150;

/** The cup shakes and tips over in the middle of the tray, and these dice roll from it to their places. */
function pour(dice: Element[]): void {
  const tray = onBoard(".dice");
  if (!tray || durationScale() === 0) return;
  const middle = (element: Element): [number, number] => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
  };
  const [cupX, cupY] = middle(tray);
  const places = dice.map(middle);
  for (const [index, die] of dice.entries()) {
    const [x, y] = places[index] ?? [cupX, cupY];
    const [right, down] = asSeen(cupX - x, cupY - y);
    const way = index % 2 === 0 ? 1 : -1;
    const frames = [
      { transform: `translate(${right}px, ${down}px) rotate(${-320 * way}deg) scale(0)` },
      { transform: `translate(0, -7%) rotate(${14 * way}deg)`, offset: 0.7 },
      { transform: "none" },
    ];
    void move(die, frames, { duration: 380, delay: SHAKE_MS + 25 * index });
  }
  const tipping = [
    { transform: "rotate(-14deg)", opacity: 1 },
    { transform: "rotate(14deg)", opacity: 1, offset: 0.14 },
    { transform: "rotate(-115deg)", opacity: 1, offset: 0.4 },
    { transform: "rotate(-135deg) scale(0.8)", opacity: 0 },
  ];
  void showOverlay(tray, "cup-place", cup(), tipping, { duration: 3 * SHAKE_MS, easing: "linear" });
}

export function animate(event: YahtzeeEvent, { view }: State<"yahtzee">): void {
  const cell = (row: string): Element | null => onBoard(`${row} td:nth-of-type(${event.seat}) b`);
  const sum = (id: string): Element | null => cell(`.sum[data-row="${id}"]`);
  const entry = (box: ScoreBox): Element | null =>
    cell(`[data-index="${view.rows.findIndex((row) => boxId(row.score_box) === boxId(box))}"]`);
  switch (event.kind) {
    case "rolled":
      // In a low window, the last player may have left the card scrolled. This comes first, or the
      // page would be laid out again for the cup.
      if (view.rolls_made === 1) onBoard(".card-boxes")?.scrollTo(0, 0);
      pour(
        shownOrder(view).flatMap((die, place) =>
          event.thrown[die] ? (onBoard(`[data-die="${place + 1}"] .die`) ?? []) : [],
        ),
      );
      sound("roll");
      break;
    case "five-alike":
      float(onBoard(".yahtzee"), t("yahtzee-shout", { box: yahtzeeName(view.card) }), 300, "grand");
      confetti();
      sound("triumph");
      break;
    case "scored":
      pop(entry(event.score_box));
      sound(event.points > 0 ? "bank" : "loss");
      break;
    case "corrected":
    case "emptied":
      pop(entry(event.score_box));
      sound("keep");
      break;
    case "extras-marked":
      pop(sum("yahtzee-bonus"));
      sound("bank");
      break;
    case "rolls-saved":
      pop(sum("saved-rolls"), 200);
      break;
    default:
      pop(sum(event.kind), 200);
      float(
        onBoard(".yahtzee"),
        `+${event.points}`,
        event.kind === "upper-bonus" ? 500 : 0,
        "grand",
      );
  }
}
