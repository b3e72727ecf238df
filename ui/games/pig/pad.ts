/** Pig's score pad: a turn that is written as its total, and a corrected score. */
import { ofSeat, type Pad, type State } from "../../kit/game";
import { briefName } from "../../kit/name";
import { seatSelect } from "../../kit/seat-select";
import { t } from "../../kit/words";
import { showNumberPad } from "../../widgets/number-pad";

function upTo(highest: number): number[] {
  return Array.from({ length: highest + 1 }, (_, number) => number);
}

export function writeTurn({ players, turn, view }: State<"pig">, pad: Pad): Promise<void> {
  return showNumberPad({
    title: () => t("pig-write-title", { name: briefName(ofSeat(players, turn ?? 1)) }),
    scores: () => upTo(view.highest_total).filter((total) => total !== 1),
    zero: t("pig-bust"),
    enter: (total) => pad(`write ${total}`),
  });
}

export function correctScore({ players, scores, view }: State<"pig">, pad: Pad): Promise<void> {
  let seat = view.last?.seat ?? 1;
  return showNumberPad({
    title: () => t("pad-correct"),
    scores: () => upTo(view.highest_score),
    current: () => ofSeat(scores, seat),
    fields: (redraw) =>
      seatSelect(players, seat, (chosen) => {
        seat = chosen;
        redraw();
      }),
    enter: (score) => pad(`correct ${seat} ${score}`),
  });
}
