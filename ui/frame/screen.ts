/** What the app and its screens know of each other. */
import type { TemplateResult } from "lit-html";
import type { GameListing } from "../shared/commands";
import type { GameId } from "../shared/game";
import type { NewGame } from "../shared/generated";
import type { Pace } from "./pace";

export interface Screen {
  /** Mark the element that should take a lost focus with `data-focus`. */
  render(): TemplateResult;
  /** Handles a shortcut, and says whether it was one. */
  key?(name: string, event: KeyboardEvent): boolean;
  /** Called when another screen takes over. */
  leave?(): void;
}

export interface Frame {
  readonly listings: GameListing[];
  readonly pace: Pace;
  /** The players and options with which each game was last begun. */
  readonly lastSetups: Partial<Record<GameId, NewGame>>;
  draw(): void;
  home(): void;
  setUp(game: GameId): void;
  /** Rejects with a `Failure` if the set-up is refused. */
  start(setup: NewGame): Promise<void>;
}
