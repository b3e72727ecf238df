/** The list of games. The compiler checks it against the list in Rust. */
import { arena } from "./arena";
import { pig } from "./pig";
import type { GameId, GameUi } from "./shared/game";
import { yahtzee } from "./yahtzee";

export const GAMES: { [G in GameId]: GameUi<G> } = { pig, arena, yahtzee };
