/** The list of games. The compiler checks it against the list in Rust. */

import type { GameId } from "../kit/game";
import type { GameUi } from "../kit/game-ui";
import { arena } from "./arena";
import { pig } from "./pig";
import { yahtzee } from "./yahtzee";

export const GAMES: { [G in GameId]: GameUi<G> } = { pig, arena, yahtzee };
