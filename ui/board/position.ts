/** The key that says the whole position. It is W, which Orca has no use for on any control. */
import { GAMES } from "../games";
import { announce } from "../shared/announce";
import type { Board, GameId, State } from "../shared/game";
import { headline } from "./ending";

export function sayPosition<G extends GameId>(state: State<G>, board: Board<G>): void {
  const picked = board.picked?.(state) ?? [];
  announce(headline(state), ...picked, ...GAMES[state.game].position(state));
}
