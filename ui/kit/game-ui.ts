/** The interface that each game's UI implements for the rest of the app. */
import type { TemplateResult } from "lit-html";
import type { CardFile, Listing, Player, Why } from "../platform/generated";
import type {
  Board,
  DiagramOf,
  EventOf,
  GameId,
  LayoutOf,
  OptionsOf,
  PlanOf,
  ReasonOf,
  Shortcuts,
  State,
  TableControls,
} from "./game";
import type { Tool } from "./icons";
import type { OptionsForm } from "./options-form";

export interface GameUi<G extends GameId> {
  cover(): TemplateResult;
  /** "How to play". A game in play gives its options, so that its own rules can come first. */
  lessons(options?: OptionsOf<G>): Lessons[];
  /** Takes the place of `lessons` where only Rust can say what the options mean. */
  lessonsFor?(options?: OptionsOf<G>): Promise<Lessons[]>;
  /** The rules in two or three sentences, for a first game. */
  glance(options: OptionsOf<G>): string;
  /** The options that matter most, in a word or two: "To 100". */
  format(options: OptionsOf<G>): string;
  /** The options that a night offers. A first set-up has the first, which may go by the language. */
  formats(): Partial<OptionsOf<G>>[];
  /** Whether it also offers those that were last played, which may be the family's own. */
  offersLastFormat?: boolean;
  /** A few turns to play before a first game with these options. */
  guide(options: OptionsOf<G>): Guide<G>;
  /** Whether a game begins with a deal, which is worth finding before it is wanted. */
  isDealt?: boolean;
  shortcuts: Shortcuts;
  /** A switch of the board's own, for the bar. */
  tool?(redraw: () => void): Tool;
  /** Whether the players can resign or agree a draw. */
  concedes?: boolean;
  /** Whether the end offers another game on the same deal, beside the rematch on a new one. */
  hasReturnMatch?(options: OptionsOf<G>): boolean;
  /** Whether the board needs the full height, so that hints go beside it and not under it. */
  tall: boolean;
  options(form: OptionsForm<OptionsOf<G>>, editCard?: (draft: CardDraft) => void): SetupFields<G>;
  /** Describes an event in a sentence, for both the log and the screen reader. */
  describe(event: EventOf<G>, players: Player[], options: OptionsOf<G>): string;
  /** The whole position in sentences, for a player who cannot see the board. */
  position(state: State<G>): string[];
  /** Names a move, for hints and the review. */
  namePlan(plan: PlanOf<G>): string;
  /** Draws a position in small, so that a decision in it can be recognised. */
  sketch(state: State<G>): unknown;
  /** Draws the dice as this event leaves them, if it is a roll that a decision can be about. */
  rolled?(event: EventOf<G>): TemplateResult | null;
  /** Draws the difference between two moves in `state`. */
  illustrate(why: Why<ReasonOf<G>>, state: State<G>): Illustration;
  /** Makes the fields in which a position is set up by hand. */
  editor(editing: Editing<G>): () => TemplateResult;
  /** What the roll is for, while a dialog asks for real dice. */
  aboutRoll?(state: State<G>): string;
  /** A line under the name of the winner. */
  outcome(state: State<G>): string;
  /** Draws a finished game as a picture to share. */
  picture?(state: State<G>, headline: string): HTMLCanvasElement;
  board(table: TableControls): Board<G>;
}

export interface Guide<G extends GameId> {
  options: Partial<OptionsOf<G>>;
  /** Whether a robot sits opposite. */
  hasOpponent: boolean;
  /**
   * `press` is the selector of the control to point at, and `move` is the move that follows, as a
   * record writes it. The robot's steps have only a move, and keeping a die only a press.
   */
  steps: { press?: string; move?: string }[];
}

/** A Yahtzee card that is being edited. */
export interface CardDraft {
  file: CardFile;
  /** The own card whose place it is to take. */
  replaces?: CardFile;
}

export interface Illustration {
  /** A reminder of what the moves are made with, such as the dice. */
  position?: unknown;
  /** What goes under the name of the better move, and under that of the worse. */
  sides?: unknown[];
  picture?: unknown;
}

/** A position that is being set up, as a game's editor sees it. */
export interface Editing<G extends GameId> {
  /** As it has been typed. It may be a position that cannot occur. */
  readonly diagram: DiagramOf<G>;
  /** The last position that could. */
  readonly state: State<G>;
  readonly listing: Listing;
  change(changes: Partial<DiagramOf<G>>): void;
  /** Goes to the opening under these options. `keep` may carry over some of what has been typed. */
  restart(
    options: Partial<OptionsOf<G>>,
    keep?: (opening: LayoutOf<G>, typed: LayoutOf<G>) => LayoutOf<G>,
  ): void;
  redraw(): void;
}

/** A game's part of the set-up screen, for the options that are chosen so far. */
export interface SetupFields<G extends GameId> {
  /** What changes the game so much that it comes before the players. */
  main?: unknown;
  /** Folded away under "More". */
  more: unknown;
  /** Whether to offer real dice. */
  hasDice: boolean;
  /** The options of the rule sets that are not chosen. They are kept in the form, but not sent. */
  unused?: (keyof OptionsOf<G>)[];
  /** A warning for those who seat the expert. */
  expertNote?: string;
}

export interface Lessons {
  title?: string;
  steps: { picture: unknown; text: string }[];
}
