/** Applies a theme: its stylesheet, light or dark, and the boards' colours that follow from both. */
import BUNDLED from "virtual:themes";
import { commands } from "../shared/commands";
import { choice } from "../shared/settings";
import { ownColours, type Side, soleSide, variablesOn } from "./computed";
import { ownSheet } from "./own-sheet";
import { derivePalette } from "./palette";
import type { ThemeColours, Variables } from "./variables";

export const DEFAULT_THEME = "hotseat";
/** What the id of a player's own theme begins with. */
export const OWN = "own:";

export const systemIsDark = matchMedia("(prefers-color-scheme: dark)");
let link: HTMLLinkElement | null = null;
let wanted = "";
let colours: ThemeColours | undefined;
let palette: Variables = {};

export function isDark(): boolean {
  return choice("mode") === "system" ? systemIsDark.matches : choice("mode") === "dark";
}

/** The side that the theme in use shows whichever is asked for, if it has only one. */
export function onlySide(): Side | null {
  return colours ? soleSide(colours) : null;
}

export function applyMode(): void {
  const root = document.documentElement;
  // Under a theme with no dark side, Bootstrap's own would show through in patches.
  root.dataset.bsTheme = isDark() && onlySide() !== "light" ? "dark" : "light";
  // Cleared first, so that what is read below is the theme's and not the last palette.
  for (const variable of Object.keys(palette)) root.style.removeProperty(variable);
  root.style.colorScheme = onlySide() ?? root.dataset.bsTheme;
  palette = derivePalette(variablesOn(root));
  for (const [variable, value] of Object.entries(palette)) root.style.setProperty(variable, value);
}

/** Loads a bundled stylesheet without applying it yet. */
function fetched(id: string): Promise<HTMLLinkElement> {
  const href = `/themes/${id}.css`;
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

/** A theme that is no longer there gives the default. A player's own is laid over Bootstrap. */
export async function applyTheme(id: string): Promise<void> {
  wanted = id;
  const own = id.startsWith(OWN)
    ? await commands.theme(id.slice(OWN.length)).catch(() => null)
    : null;
  const known = Object.hasOwn(BUNDLED, id) ? id : DEFAULT_THEME;
  const next = await fetched(own === null ? known : "bootstrap");
  if (wanted !== id) return next.remove();
  link?.remove();
  link = next;
  link.media = "all";
  document.adoptedStyleSheets = own === null ? [] : [ownSheet(own)];
  colours = own === null ? BUNDLED[known] : ownColours(own);
  document.documentElement.dataset.theme = own === null ? known : id;
  applyMode();
}
