/** Every screen as plain data. A route holds all that it takes to show the screen again as it was. */
import type { CardDraft } from "../kit/game-ui";
import type {
  Appraisal,
  Decision,
  Diagram,
  GameId,
  HistoryFilter,
  Level,
  Look,
  NewRound,
  PersonId,
  Puzzle,
  PuzzleSet,
  Seat,
  Snapshot,
} from "../platform/generated";

/** One seat of a set-up, as it has been typed. */
export interface TypedSeat {
  /** An empty one stands for "Player N". */
  name: string;
  level: Level | null;
  handicaps: Partial<Record<GameId, string>>;
  /** A look that was picked for someone who has not played yet. */
  picked?: Look | undefined;
}

/** How far a player has got in looking for the best move. */
export interface Tries {
  /** The last move that was tried. */
  last?: Decision;
  /** The best move, if it was given away before it was found. */
  shown?: Appraisal;
}

/** What a player has picked on a board, such as dice to keep. It holds after this many moves. */
export interface Picks {
  moves: number;
  picks: unknown;
}

interface Places {
  home: unknown;
  /** With `isPad`, it is the score pad's. */
  "set-up": {
    game: GameId;
    isPad?: boolean;
    draft?: { seats?: TypedSeat[]; options: unknown; realDice?: boolean };
  };
  /** The editor of a Yahtzee card, and the set-up that it leads back to. */
  card: { draft: CardDraft; setUp: RouteTo<"set-up">; isChanged?: boolean };
  "set-up-daily": { seats?: TypedSeat[] };
  /** `like` is the id of a night to begin from. Without it, that is the latest one. */
  "set-up-night": {
    like?: string;
    draft?: { seats: TypedSeat[]; rounds: NewRound[]; realDice: boolean };
  };
  /** Starts the game that launch flags ask for, and then becomes a `game`. */
  launch: { flags: string };
  /** Opens the link or the code in `text`, and then becomes the screen of what that holds. */
  link: { text: string };
  game: {
    id: string;
    /** The record of a game in which nobody has moved, since that is not saved yet. */
    unsaved?: unknown;
    picked?: Picks | undefined;
    showsRules?: boolean;
    /** The number of moves after which a hint is on show. */
    hinted?: number | undefined;
    sideIsOpen?: boolean;
    /** Opens the list of scores to correct, once. */
    corrects?: boolean;
  };
  /** The guided turns that lead to the game `next`, after this many of their moves. */
  guide: { game: GameId; options: unknown; person: string; next: RouteTo<"game">; moves?: number };
  night: { id: string };
  history: {
    filter?: HistoryFilter;
    rows?: number;
    focused?: { id: string | undefined; control: "open" | "review" } | undefined;
  };
  statistics: { tab?: "results" | "dice"; period?: "all" | "month" | "today" };
  /** With `person`, it is that person, whatever they are called by now. */
  person: { name: string; person?: PersonId | undefined };
  /** The `id` of a game that has come in a link, and is not saved, is the link's code. */
  replay: { id: string; moves?: number };
  review: {
    id: string;
    moves?: number;
    sideIsOpen?: boolean;
    list?: { seat: Seat | null; errorsOnly: boolean; withComputer: boolean };
    /** A second try at the move after `moves`. `toCome` are the numbers of those that follow it. */
    trying?: { tries: Tries; toCome: number[]; total: number } | undefined;
  };
  practice: { person?: string };
  puzzle: {
    person: string;
    set: PuzzleSet;
    puzzle: Puzzle;
    /** How many of the set have gone before it. */
    done?: number;
    /** Whether `puzzle` is a later move of a win that is being played out. */
    goesOn?: boolean;
    /** The position in which that has been won. */
    won?: Snapshot | undefined;
    tries?: Tries;
    picked?: Picks | undefined;
  };
  editor: { game?: GameId; drafts?: Partial<Record<GameId, Diagram>> };
  /** `selected` is the rank of the move that the board points out. */
  analysis: { diagram: Diagram; selected?: number; sideIsOpen?: boolean };
}

export type RouteTo<S extends keyof Places> = { screen: S } & Places[S];
export type Route = { [S in keyof Places]: RouteTo<S> }[keyof Places];

export const HOME: Route = { screen: "home" };

/** No saved game's id has a colon. */
export function isCode(id: string): boolean {
  return id.includes(":");
}

/** What follows `#` in a browser's address. It names the screen, and leaves out its state. */
export function addressOf(route: Route): string {
  switch (route.screen) {
    case "home":
      return "";
    case "set-up":
      return `set-up/${route.game}`;
    case "set-up-daily":
      return "set-up/daily";
    case "person":
      return `person/${encodeURIComponent(route.name)}`;
    case "set-up-night":
      return "set-up/night";
    case "editor":
      return "set-up/position";
    case "card":
      return "set-up/card";
    case "launch":
      return route.flags;
    case "link":
      return route.text;
    case "replay":
      return isCode(route.id) ? route.id : `replay/${route.id}`;
    case "puzzle":
      return "practice/puzzle";
    case "analysis":
      return `position/${encodeURIComponent(JSON.stringify(route.diagram))}`;
    default:
      return "id" in route ? `${route.screen}/${route.id}` : route.screen;
  }
}

/** Rust checks a diagram, so one that is cut short is left for it to refuse. */
function diagramIn(text: string): Diagram {
  try {
    return JSON.parse(decodeURIComponent(text)) as Diagram;
  } catch {
    return {} as Diagram;
  }
}

/** An address that names no screen is taken for launch flags. */
export function routeAt(address: string, games: GameId[]): Route {
  const [screen, id = ""] = address.split("/");
  const game = games.find((each) => each === id);
  if (screen === "" || screen === "guide") return HOME;
  // Rust finds the code in a link that has been wrapped, and says what is wrong with one that is cut.
  if (address.replaceAll(/%../g, "").startsWith("hotseat"))
    return { screen: "link", text: address };
  if (screen === "history" || screen === "statistics" || screen === "practice") return { screen };
  if (screen === "game" || screen === "night" || screen === "replay" || screen === "review")
    return { screen, id };
  if (screen === "person") return { screen, name: new URLSearchParams(`=${id}`).get("") ?? "" };
  if (screen === "set-up" && id === "daily") return { screen: "set-up-daily" };
  if (screen === "position") return { screen: "analysis", diagram: diagramIn(id) };
  if (screen === "set-up" && id === "night") return { screen: "set-up-night" };
  if (screen === "set-up" && id === "position") return { screen: "editor" };
  if (screen === "set-up" && id === "card") return { screen, game: "yahtzee" };
  return screen === "set-up" && game ? { screen, game } : { screen: "launch", flags: address };
}

/** Where Back leads from a screen that was opened by its address. */
export function parentOf(route: Route): Route {
  const { screen } = route;
  if ("id" in route && isCode(route.id)) return HOME;
  if (screen === "replay" || screen === "review") return { screen: "history" };
  if (screen === "person") return { screen: "statistics" };
  const isPractice = screen === "puzzle" || screen === "editor" || screen === "analysis";
  return isPractice ? { screen: "practice" } : HOME;
}
