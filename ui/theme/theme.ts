/** Applies a theme: its stylesheet, light or dark, and the boards' colours that follow from both. */
import BUNDLED from "virtual:themes";
import { choice, themeSetting } from "../kit/settings";
import { t } from "../kit/words";
import { commands } from "../platform/commands";
import { IN_BROWSER } from "../platform/system";
import { type ColourScheme, ownColours, soleScheme, variablesOn } from "./computed";
import { ownSheet } from "./own-sheet";
import { derivePalette } from "./palette";
import type { ThemeColours, Variables } from "./variables";

export const DEFAULT_THEME = "hotseat";
/** What the id of a player's own theme begins with. */
export const OWN = "own:";

const FONT_PATIENCE_MS = 150;

export const systemIsDark = matchMedia("(prefers-color-scheme: dark)");
let link: HTMLLinkElement | null = null;
let wanted = "";
let colours: ThemeColours | undefined;
let palette: Variables = {};

export function isDark(): boolean {
  return choice("mode") === "system" ? systemIsDark.matches : choice("mode") === "dark";
}

export function chosenTheme(): string {
  return themeSetting() ?? DEFAULT_THEME;
}

/** Whether the page will be dark once the chosen theme has loaded, as far as can be told before. */
export function willBeDark(): boolean {
  const id = chosenTheme();
  const bundled = Object.hasOwn(BUNDLED, id) ? BUNDLED[id] : undefined;
  const only = bundled && soleScheme(bundled);
  return only ? only === "dark" : isDark();
}

/** The current theme's scheme if it is only light or only dark, and otherwise null. */
export function onlyScheme(): ColourScheme | null {
  return colours ? soleScheme(colours) : null;
}

export function applyMode(): void {
  const root = document.documentElement;
  // A light-only theme stays light, or Bootstrap's own dark colours would show through in patches.
  root.dataset.bsTheme = isDark() && onlyScheme() !== "light" ? "dark" : "light";
  // Cleared first, so that what is read below is the theme's and not the last palette.
  for (const variable of Object.keys(palette)) root.style.removeProperty(variable);
  root.style.colorScheme = onlyScheme() ?? root.dataset.bsTheme;
  palette = derivePalette(variablesOn(root));
  for (const [variable, value] of Object.entries(palette)) root.style.setProperty(variable, value);
}

/** Loads a bundled stylesheet without applying it yet. */
function preload(id: string): Promise<HTMLLinkElement> {
  const href = `${import.meta.env.BASE_URL}themes/${id}.css`;
  const next = Object.assign(document.createElement("link"), {
    rel: "stylesheet",
    media: "not all",
    href,
  });
  document.head.prepend(next);
  return new Promise((resolve) => {
    next.onload = next.onerror = () => resolve(next);
  });
}

/** Text that is drawn before its font has come is laid out twice, the first time in a system font. */
function loadFonts(): Promise<unknown>[] {
  const letters = `A${t("home-tagline")}`;
  return Array.from(document.fonts, ({ weight, family }) =>
    document.fonts.load(`${weight} 1em ${family}`, letters),
  );
}

/**
 * Falls back to the default if the theme is gone. A player's own theme applies over Bootstrap. A
 * `language` that is still loading is waited for, since it decides which fonts are needed.
 */
export async function applyTheme(id: string, language?: Promise<void>): Promise<void> {
  wanted = id;
  const own = id.startsWith(OWN)
    ? await commands.theme(id.slice(OWN.length)).catch(() => null)
    : null;
  const known = Object.hasOwn(BUNDLED, id) ? id : DEFAULT_THEME;
  const [next] = await Promise.all([preload(own === null ? known : "bootstrap"), language]);
  if (wanted !== id) return next.remove();
  link?.remove();
  link = next;
  link.media = "all";
  document.adoptedStyleSheets = own === null ? [] : [ownSheet(own)];
  colours = own === null ? BUNDLED[known] : ownColours(own);
  document.documentElement.dataset.theme = own === null ? known : id;
  const fonts = Promise.allSettled(loadFonts());
  applyMode();
  // A browser's fonts come over the network, which may be too slow to wait for.
  const patience = new Promise((resolve) => IN_BROWSER && setTimeout(resolve, FONT_PATIENCE_MS));
  await Promise.race([fonts, patience]);
}
