/** Applies a theme: its stylesheet, light or dark, and the boards' colours that follow from both. */
import BUNDLED from "virtual:themes";
import { commands } from "../shared/commands";
import { choice } from "../shared/settings";
import { derivePalette } from "./palette";

export const DEFAULT_THEME = "hotseat";
/** What the id of a player's own theme begins with. */
export const OWN = "own:";

export const systemIsDark = matchMedia("(prefers-color-scheme: dark)");
let link: HTMLLinkElement | null = null;
let wanted = "";

export function isDark(): boolean {
  return choice("mode") === "system" ? systemIsDark.matches : choice("mode") === "dark";
}

export function applyMode(): void {
  const root = document.documentElement;
  root.dataset.bsTheme = isDark() ? "dark" : "light";
  // Cleared first, so that what is read below is the theme's and not the last palette.
  root.style.cssText = "";
  const style = getComputedStyle(root);
  const palette = derivePalette((variable) => style.getPropertyValue(variable));
  for (const [variable, value] of Object.entries(palette)) root.style.setProperty(variable, value);
}

/** A stylesheet made in script follows no `@import`, and the page's policy blocks any `url()`. */
export function sheetOf(css: string): CSSStyleSheet {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(css);
  return sheet;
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
  document.adoptedStyleSheets = own === null ? [] : [sheetOf(`@layer own{${own}\n}`)];
  document.documentElement.dataset.theme = own === null ? known : id;
  applyMode();
}
