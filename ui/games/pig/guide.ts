/** Pig's guided first turns: hold in time, see the robot lose a turn to a 1, and win. */
import type { Guide } from "../../kit/game-ui";

const [ROLL, HOLD] = ['[data-move="roll"]', '[data-move="hold"]'];

export function guide(): Guide<"pig"> {
  const steps = [
    { press: ROLL, move: "roll: 4" },
    { press: ROLL, move: "roll: 5" },
    { press: HOLD, move: "hold" },
    { move: "roll: 6" },
    { move: "roll: 5" },
    { move: "roll: 1" },
    { press: ROLL, move: "roll: 6" },
    { press: ROLL, move: "roll: 5" },
  ];
  return { options: { target: 20 }, hasOpponent: true, steps };
}
