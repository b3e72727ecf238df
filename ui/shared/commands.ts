/** The calls into Rust. Each rejects with a typed `Failure`. */
import { invoke } from "@tauri-apps/api/core";
import type { GameId, State } from "./game";
import type { Action, Listing, NewGame, Ticket } from "./generated";

export interface GameListing extends Listing {
  game: GameId;
}

export interface Boot {
  listings: GameListing[];
  running: State<GameId> | null;
}

export const commands = {
  boot: (): Promise<Boot> => invoke("boot"),
  reveal: (): Promise<void> => invoke("reveal"),
  describe: (game: GameId, options: unknown): Promise<GameListing> =>
    invoke("describe", { game, options }),
  start: (game: NewGame): Promise<State<GameId>> => invoke("start", { ...game }),
  act: <G extends GameId>(ticket: Ticket, action: Action): Promise<State<G>> =>
    invoke("act", { ticket, action }),
};
