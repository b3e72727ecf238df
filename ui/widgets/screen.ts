/** The interfaces between the app and its screens. */

import type { TemplateResult } from "lit-html";
import type { GameId, Shortcuts } from "../shared/game";
import type {
  Diagram,
  HistoryFilter,
  Listing,
  NewGame,
  NightView,
  Snapshot,
} from "../shared/generated";
import type { MessageId } from "../shared/message-ids";
import type { Pace } from "./pace";

/** The id of a heading's message, and the keys under it. */
export type KeyGroup = [title: MessageId, shortcuts: Shortcuts];

export interface Screen {
  /** What follows `#` in a browser's address. A screen without one leaves the address as it is. */
  readonly address?: string;
  /** Fetches what the screen needs before it is first drawn. */
  load?(): Promise<void>;
  /** Set if the screen is of use before `load` ends, so that it need not wait for a download. */
  readonly drawsEarly?: boolean;
  /**
   * Put `data-focus` on the element to focus when nothing has the focus. The last such one wins.
   */
  render(): TemplateResult;
  /** Called when the screen is shown, and when another takes its place. */
  shown?(visible: boolean): void;
  /** Handles a key. Returns whether it was one of this screen's shortcuts. */
  key?(name: string, event: KeyboardEvent): boolean;
  /** The keys for `?` to list. Without this it lists those of every game. */
  shortcuts?(): KeyGroup[];
}

/** The app as its screens see it. They open each other through this, to avoid circular imports. */
export interface Frame {
  readonly version: string;
  readonly listings: Listing[];
  readonly pace: Pace;
  /** What a browser has to say at the foot of Home. */
  homeNote(): unknown;
  draw(): void;
  show(screen: Screen): Promise<void>;
  home(): void;
  history(filter?: HistoryFilter): void;
  statistics(): void;
  /** Opens the review of a saved game. Leaving the review returns to `from`. */
  review(id: string, from: Screen): void;
  practice(): void;
  /** Opens the analysis board. Leaving it returns to `from`, and so does changing the position if that is its editor. */
  analyse(diagram: Diagram, from: Screen, isItsEditor?: boolean): void;
  setUpPosition(from: Screen): void;
  showSettings(): void;
  setUp(game: GameId): void;
  /** Opens a night's standings, or its ceremony once it is over. */
  night(id: string): void;
  /** Opens the set-up of a night, filled in like an earlier one if that is given. */
  setUpNight(like?: NightView): void;
  /**
   * Begins a night's next game, or resumes it. With `newRules`, the game comes with its rules at a
   * glance even if it is not the first.
   */
  playNight(id: string, newRules: boolean): void;
  /** Rejects with a `Failure` if the set-up is refused. */
  start(setup: NewGame): Promise<void>;
  resume(id: string): void;
  openTable(state: Snapshot): Promise<void>;
  /**
   * The last game's screen while saving fails, since the saved games may lack it. Otherwise null.
   */
  unsavedGame(): Screen | null;
}
