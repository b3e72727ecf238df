/** "Try again": an error of a review as a task. None of the tries is saved. */
import { commands } from "../shared/commands";
import { type GameId, ofSeat, type State } from "../shared/game";
import type { GradedMove, Measure } from "../shared/generated";
import { nameOf, t } from "../shared/words";
import type { Task } from "./attempt";
import { verdict } from "./decisions";
import { moveName } from "./figures";

/** `shown` has the state on the board, which reaches the move's position a moment later. */
export function secondTry(
  id: string,
  move: GradedMove,
  measure: Measure,
  shown: { state: State<GameId> },
): Task {
  const { game, players } = shown.state;
  const played = (): string =>
    t("attempt-played", {
      name: nameOf(ofSeat(players, move.seat)),
      move: moveName(game, move.played),
    });
  return {
    at: { kind: "game", id, moves: move.number - 1 },
    get state() {
      return shown.state;
    },
    measure,
    played: move,
    words: () => [t("attempt-title"), `${played()} ${verdict(measure, move)}.`],
    judge: (choice) => commands.tryAgain(id, move.number, choice),
    giveUp: async () => move.better,
  };
}
