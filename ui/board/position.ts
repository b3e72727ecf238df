/** Has the screen reader say the whole position. Its key is W, which Orca never intercepts. */
import { GAMES } from "../games";
import type { Board, GameId, State } from "../kit/game";
import { announce } from "../platform/announce";
import { headline } from "./ending";

export function sayPosition<G extends GameId>(state: State<G>, board: Board<G>): void {
  const picked = board.picked?.(state) ?? [];
  announce(headline(state), ...picked, ...GAMES[state.game].position(state));
}
