/** What the window remembers from one start to the next. Rust has the types and the defaults. */
import { commands } from "../platform/commands";
import type { GameId, NewGame, Preferences } from "../platform/generated";

/** The settings that are a choice among a few values. */
export type Choices = Omit<
  Preferences,
  | "language"
  | "theme"
  | "setups"
  | "answers"
  | "asked_for_name"
  | "guided"
  | "tables"
  | "site"
  | "full_screen"
>;

/** The values of each, in the order in which they are offered. */
export const CHOICES: { [K in keyof Choices]: readonly Choices[K][] } = {
  mode: ["system", "light", "dark"],
  motion: ["normal", "slow", "fast", "off"],
  pace: ["usual", "quick"],
  sound: ["on", "off"],
  vibration: ["on", "off"],
  meter: ["on", "off"],
  sorted: ["off", "on"],
  size: ["80", "100", "125", "150", "175"],
};

/** Set at start-up, before anything is drawn. */
let current: Preferences;
let watcher: ((settings: Preferences) => void) | undefined;

export function loadSettings(settings: Preferences): void {
  current = settings;
  watcher?.(current);
}

/** Has `listener` called with all the settings after each change. */
export function watchSettings(listener: (settings: Preferences) => void): void {
  watcher = listener;
}

export function choice<K extends keyof Choices>(key: K): Choices[K] {
  return current[key];
}

export function reviewShowsAnswers(): boolean {
  return current.answers === "on";
}

/** The id of the game after which someone who plays alone was asked for their name. */
export function askedForName(): string | null {
  return current.asked_for_name;
}

/** A language's tag, or "system". */
export function languageSetting(): string {
  return current.language;
}

export function themeSetting(): string | null {
  return current.theme;
}

/** The games whose guided first turns have been offered. */
export function guidedGames(): GameId[] {
  return current.guided;
}

export function wantsFullScreen(): boolean {
  return current.full_screen === "on";
}

/** Where the window's links lead. */
export function siteSetting(): string | null {
  return current.site;
}

/** The groups of people who have sat round the screen, the latest last. */
export function tables(): Preferences["tables"] {
  return current.tables;
}

export function setups(): Preferences["setups"] {
  return current.setups;
}

export function remember<K extends keyof Choices>(key: K, value: Choices[K]): void;
export function remember<K extends keyof Preferences>(key: K, value: Preferences[K]): void;
export function remember<K extends keyof Preferences>(key: K, value: Preferences[K]): void {
  current[key] = value;
  watcher?.(current);
  void commands.remember(key, value);
}

/** Stores the latest set-up last, so that a game with no set-up yet can suggest its players. */
export function rememberSetup(game: GameId, setup: NewGame): void {
  const { [game]: _earlier, ...others } = setups();
  remember("setups", { ...others, [game]: setup });
}
