/** The position in words, for a player who cannot see the dice and the card. */
import { ofSeat, type State } from "../../kit/game";
import { nameOf, t } from "../../kit/words";
import { parInWords } from "./card";
import { boxName } from "./names";
import { shownOrder } from "./order";

/** `kept` says of each die whether the player has set it aside. */
export function diceInWords({ view, turn }: State<"yahtzee">, kept: boolean[]): string[] {
  if (turn === null) return [];
  if (!view.roll) return [t("yahtzee-refusal-not-rolled")];
  const { roll } = view;
  const order = shownOrder(view);
  const held = order.filter((die) => kept[die]).map((die) => roll[die]);
  return [
    t("yahtzee-position-dice", { faces: order.map((die) => roll[die]).join(" ") }),
    ...(held.length > 0 ? [t("yahtzee-position-kept", { faces: held.join(" ") })] : []),
    `${t("yahtzee-rolls-left", { rolls: view.rolls_left })}.`,
  ];
}

export function position({ view, players, scores, turn }: State<"yahtzee">): string[] {
  const totals = players.map((player, index) =>
    t("position-score", { name: nameOf(player), score: scores[index] ?? 0 }),
  );
  if (turn === null) return totals;
  const open = view.rows
    .filter(({ points }) => points[turn - 1] === null)
    .map(({ score_box, offer }) =>
      offer?.kind === "allowed"
        ? t("yahtzee-plan-score", { box: boxName(score_box), points: offer.points })
        : boxName(score_box),
    );
  const { upper_total: points, over_par } = ofSeat(view.columns, turn);
  const { upper_bonus, dice_for_par } = view.card;
  const upper = upper_bonus && t("yahtzee-position-upper", { points, needs: upper_bonus.needs });
  return [
    ...totals,
    ...(upper ? [upper] : []),
    ...(over_par === null ? [] : [`${parInWords(over_par, dice_for_par)}.`]),
    t("yahtzee-position-open", { boxes: open.join(", ") }),
  ];
}
