/** What the window remembers from one start to the next. */
import { commands } from "./commands";
import type { GameId } from "./game";
import type { NewGame } from "./generated";

/** The values that each setting may have, in the order in which they are offered. */
export const CHOICES = {
  mode: ["system", "light", "dark"],
  language: ["system", "en", "ru"],
  motion: ["normal", "slow", "fast", "off"],
  sound: ["on", "off"],
  meter: ["off", "on"],
  size: ["80", "100", "125", "150", "175"],
} as const;

export type Choices = { [K in keyof typeof CHOICES]: (typeof CHOICES)[K][number] };

const DEFAULTS: Choices = {
  mode: "system",
  language: "system",
  motion: "normal",
  sound: "on",
  meter: "off",
  size: "100",
};

interface Settings extends Choices {
  theme: string;
  /** The players and options with which each game was last begun, the latest last. */
  setups: Partial<Record<GameId, NewGame>>;
}

let stored: Record<string, unknown> = {};

export function loadSettings(settings: Record<string, unknown>): void {
  stored = settings;
}

/** A stored value that this version does not know gives the default. */
export function choice<K extends keyof Choices>(key: K): Choices[K] {
  const known: readonly unknown[] = CHOICES[key];
  return (known.includes(stored[key]) ? stored[key] : DEFAULTS[key]) as Choices[K];
}

export function themeSetting(): string | null {
  return typeof stored.theme === "string" ? stored.theme : null;
}

export function setups(): Settings["setups"] {
  const usable = ([, setup]: [string, Partial<NewGame> | null]): boolean =>
    Array.isArray(setup?.names) && setup.names.every((name) => typeof name === "string");
  return Object.fromEntries(Object.entries(stored.setups ?? {}).filter(usable));
}

export function remember<K extends keyof Choices>(key: K, value: Choices[K]): void;
export function remember<K extends keyof Settings>(key: K, value: Settings[K]): void;
export function remember<K extends keyof Settings>(key: K, value: Settings[K]): void {
  stored[key] = value;
  void commands.remember(key, value);
}

export function rememberSetup(game: GameId, setup: NewGame): void {
  const { [game]: _earlier, ...others } = setups();
  remember("setups", { ...others, [game]: setup });
}

export function renameInSetups(from: string, to: string): void {
  const rename = (name: string): string => (name.toLowerCase() === from.toLowerCase() ? to : name);
  const renamed = Object.entries(setups()).map(([game, setup]) => [
    game,
    { ...setup, names: setup.names.map(rename) },
  ]);
  remember("setups", Object.fromEntries(renamed));
}
