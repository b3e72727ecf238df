/** The interface that each game's UI implements for the rest of the app. */
import type { TemplateResult } from "lit-html";
import type {
  Board,
  EventOf,
  GameId,
  OptionsOf,
  PlanOf,
  Shortcuts,
  State,
  TableControls,
} from "./game";
import type { Player } from "./generated";
import type { OptionsForm } from "./options-form";

export interface GameUi<G extends GameId> {
  cover(): TemplateResult;
  lessons(): Lesson[];
  shortcuts: Shortcuts;
  /** Whether the set-up offers real dice. */
  hasDice: boolean;
  /** Whether the board needs the full height, so that hints go beside it and not under it. */
  tall: boolean;
  /** The set-up fields: `main` is always shown, and `more` is folded away under "More". */
  options(form: OptionsForm<OptionsOf<G>>): { main: unknown; more: unknown };
  /** Describes an event in a sentence, for both the log and the screen reader. */
  describe(event: EventOf<G>, players: Player[]): string;
  /** The whole position in sentences, for a player who cannot see the board. */
  position(state: State<G>): string[];
  /** Names a move, for hints and the review. */
  namePlan(plan: PlanOf<G>): string;
  /** A line under the name of the winner. */
  outcome(state: State<G>): string;
  board(table: TableControls): Board<G>;
}

export interface Lesson {
  picture: unknown;
  text: string;
}
