/** The calls into Rust. Each rejects with a typed `Failure`. */
import { Channel, invoke } from "@tauri-apps/api/core";
import type { GameId, State } from "./game";
import type {
  Action,
  Decision,
  Failure,
  HistoryEntry,
  HistoryFilter,
  Listing,
  NewGame,
  Notice,
  Outlook,
  RecordError,
  Review,
  Statistics,
  Ticket,
} from "./generated";

export interface GameListing extends Listing {
  game: GameId;
}

export interface Entry extends HistoryEntry {
  game: GameId;
}

export interface Page {
  entries: Entry[];
  next: number | null;
}

/** What came of launch flags, or of files that were opened or dropped. */
export type Opened =
  | { kind: "game"; state: State<GameId> }
  | { kind: "several" }
  | { kind: "bad-file"; file: string; problem: RecordError }
  | { kind: "failed"; failure: Failure };

export type News =
  | { kind: "opened"; opened: Opened }
  | { kind: "saving"; unsaved: string | null }
  | { kind: "notice"; notice: Notice };

export type PickedTheme =
  { kind: "text"; name: string; css: string } | { kind: "unreadable" | "too-large" | "not-css" };

export interface Boot {
  version: string;
  system: string;
  languages: string[];
  listings: GameListing[];
  settings: Record<string, unknown>;
  news: News[];
}

const ALL_GAMES: HistoryFilter = {
  game: null,
  player: null,
  unfinished: false,
  before: null,
  limit: 30,
};

export const commands = {
  boot: (hear: (news: News) => void): Promise<Boot> =>
    invoke("boot", { listener: new Channel(hear) }),
  reveal: (): Promise<void> => invoke("reveal"),
  giveUp: (reason: string): Promise<void> => invoke("give_up", { reason }),
  toggleFullscreen: (): Promise<void> => invoke("toggle_fullscreen"),
  quit: (): Promise<void> => invoke("quit"),
  say: (text: string): Promise<void> => invoke("say", { text }),
  describe: (game: GameId, options: unknown): Promise<GameListing> =>
    invoke("describe", { game, options }),
  start: (setup: NewGame): Promise<State<GameId>> => invoke("start", { setup }),
  act: <G extends GameId>(ticket: Ticket, action: Action): Promise<State<G>> =>
    invoke("act", { ticket, action }),
  resume: (id: string): Promise<State<GameId>> => invoke("resume", { id }),
  history: (filter: Partial<HistoryFilter>): Promise<Page> =>
    invoke("history", { filter: { ...ALL_GAMES, ...filter } }),
  look: <G extends GameId>(id: string, moves: number): Promise<State<G>> =>
    invoke("look", { id, moves }),
  outlook: (ticket: Ticket): Promise<Outlook> => invoke("outlook", { ticket }),
  review: (id: string): Promise<Review> => invoke("review", { id }),
  tryAgain: (id: string, number: number, choice: string): Promise<Decision> =>
    invoke("try_again", { id, number, choice }),
  discard: (id: string): Promise<void> => invoke("discard", { id }),
  import: (kind: string): Promise<void> => invoke("import", { kind }),
  export: (id: string, kind: string): Promise<boolean> => invoke("export", { id, kind }),
  exportHistory: (
    filter: Partial<HistoryFilter>,
    kind: string,
    decimalComma: boolean,
  ): Promise<boolean> =>
    invoke("export_history", { filter: { ...ALL_GAMES, ...filter }, kind, decimalComma }),
  players: (): Promise<string[]> => invoke("players"),
  rename: (from: string, to: string, merge: boolean): Promise<void> =>
    invoke("rename", { from, to, merge }),
  statistics: (): Promise<Statistics> => invoke("statistics"),
  /** Grades some finished games for the statistics, and says whether any are left. */
  grade: (): Promise<boolean> => invoke("grade"),
  remember: (key: string, value: unknown): Promise<void> => invoke("remember", { key, value }),
  retrySaving: (): Promise<void> => invoke("retry_saving"),
  themes: (): Promise<string[]> => invoke("themes"),
  theme: (name: string): Promise<string> => invoke("theme", { name }),
  pickTheme: (kind: string): Promise<PickedTheme | null> => invoke("pick_theme", { kind }),
  keepTheme: (name: string, css: string): Promise<string> => invoke("keep_theme", { name, css }),
  removeTheme: (name: string): Promise<void> => invoke("remove_theme", { name }),
};
