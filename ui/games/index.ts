/** The list of games. The compiler checks it against the list in Rust. */

import type { GameId } from "../kit/game";
import type { GameUi } from "../kit/game-ui";
import { setups } from "../kit/settings";
import { commands } from "../platform/commands";
import { arena } from "./arena";
import { pig } from "./pig";
import { yahtzee } from "./yahtzee";

export const GAMES: { [G in GameId]: GameUi<G> } = { pig, arena, yahtzee };

/** The options that the game was last begun with. At first, those that are usual in the language. */
export function usualOptions(game: GameId): unknown {
  return setups()[game]?.options ?? GAMES[game].formats()[0];
}

/** Has the next deal found in the background. Whatever is wrong with the options is said at Start. */
export function prepareDeal({ game, options }: { game: GameId; options: unknown }): void {
  if (GAMES[game].isDealt) commands.prepareDeal(game, options).catch(() => {});
}
