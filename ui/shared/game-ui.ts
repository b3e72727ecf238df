/** What a game provides to the frame around it. */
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
  /** Whether the board needs all the height it can get, so that the coach must stand beside it. */
  tall: boolean;
  /** The options in plain sight, and the rare ones under "More". */
  options(form: OptionsForm<OptionsOf<G>>): { main: unknown; more: unknown };
  /** Words an event, for the log and the screen reader alike. */
  describe(event: EventOf<G>, players: Player[]): string;
  /** The whole position in sentences, for a player who cannot see the board. */
  position(state: State<G>): string[];
  /** Words a move for the coach. */
  namePlan(plan: PlanOf<G>): string;
  /** A line under the name of the winner. */
  outcome(state: State<G>): string;
  board(table: TableControls): Board<G>;
}

export interface Lesson {
  picture: unknown;
  text: string;
}
