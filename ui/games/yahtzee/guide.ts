/** Yahtzee's guided first turn: keep the sixes, roll the others again, and score them. */
import type { OptionsOf } from "../../kit/game";
import type { Guide } from "../../kit/game-ui";
import { keyOf } from "./names";

const ROLL = '[data-move="roll"]';
const KEEP_A_SIX = { press: '.die-button[data-face="6"]:not([data-kept])' };
/** The cards on which these steps can be played. Any other game is guided on the official one. */
const CARDS = ["free-joker", "no-joker", "yatzy", "kniffel", "yacht", "generala"];

export function guide({ rules }: OptionsOf<"yahtzee">): Guide<"yahtzee"> {
  const steps = [
    { press: ROLL, move: "roll: 6 2 6 1 3" },
    KEEP_A_SIX,
    KEEP_A_SIX,
    { press: ROLL, move: "roll D2 D4 D5: 4 6 2" },
    KEEP_A_SIX,
    { press: ROLL, move: "roll D2 D5: 6 3" },
    { press: '[data-box="sixes"]', move: "score sixes" },
  ];
  const hasPictures = typeof rules !== "string" && rules.pictures;
  const card = hasPictures ? "kids" : (CARDS.find((key) => key === keyOf(rules)) ?? "official");
  return { options: { rules: card }, hasOpponent: false, steps };
}
