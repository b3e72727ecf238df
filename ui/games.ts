/** The list of games. The compiler checks it against the list in Rust. */
import { arena } from "./arena";
import { pig } from "./pig";
import type { GameId } from "./shared/game";
import type { GameUi } from "./shared/game-ui";
import { yahtzee } from "./yahtzee";

export const GAMES: { [G in GameId]: GameUi<G> } = { pig, arena, yahtzee };
