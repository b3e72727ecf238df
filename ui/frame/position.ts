/** The key that says the whole position. It is W, which Orca has no use for on any control. */
import { GAMES } from "../games";
import { announce } from "../shared/announce";
import type { Board, GameId, State } from "../shared/game";
import { headline } from "./ending";

/** The headline as a sentence, so that a screen reader pauses after it. */
export function spokenHeadline(state: State<GameId>): string {
  return headline(state).replace(/[^!]$/, "$&.");
}

export function sayPosition<G extends GameId>(state: State<G>, board: Board<G>): void {
  const picked = board.picked?.(state) ?? [];
  announce(spokenHeadline(state), ...picked, ...GAMES[state.game].position(state));
}
