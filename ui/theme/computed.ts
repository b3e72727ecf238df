/** A theme's colours as the browser computes them, however the theme wrote them. */
import BUNDLED from "virtual:themes";
import { colord } from "colord";
import { ownSheet } from "./own-sheet";
import { derivePalette } from "./palette";
import { BOOTSTRAP_VARIABLES, type ThemeColours, type Variables } from "./variables";

export type ColourScheme = "light" | "dark";

let context: CanvasRenderingContext2D | null | undefined;

/** Turns `oklch()`, `light-dark()`, a colour's name and the like into `rgb()`. */
function asRgb(value: string, within: Element): string {
  const probe = within.appendChild(document.createElement("i"));
  probe.style.color = value;
  const computed = getComputedStyle(probe).color;
  probe.remove();
  context ??= document.createElement("canvas").getContext("2d", { willReadFrequently: true });
  if (!context) return computed;
  context.clearRect(0, 0, 1, 1);
  context.fillStyle = computed;
  context.fillRect(0, 0, 1, 1);
  return `rgb(${context.getImageData(0, 0, 1, 1).data.slice(0, 3).join(", ")})`;
}

/** Returns a function that reads a CSS variable's computed value on `element`. */
export function variablesOn(element: Element): (variable: string) => string {
  const style = getComputedStyle(element);
  return (variable) => {
    const value = style.getPropertyValue(variable).trim();
    const isPlain = colord(value).isValid() || !CSS.supports("color", value);
    return isPlain ? value : asRgb(value, element);
  };
}

export function schemeOf(page: string | undefined): ColourScheme {
  return colord(page || "#fff").luminance() < 0.1 ? "dark" : "light";
}

/** The scheme of a theme that is only light or only dark. Returns null for one that has both. */
export function soleScheme({ light, dark }: ThemeColours): ColourScheme | null {
  const scheme = schemeOf(light["--bs-body-bg"]);
  return scheme === schemeOf(dark["--bs-body-bg"]) ? scheme : null;
}

/** Reads a player's own theme's colours by applying it in a shadow tree, away from the page. */
export function ownColours(css: string): ThemeColours {
  const host = document.body.appendChild(document.createElement("div"));
  const shadow = host.attachShadow({ mode: "closed" });
  shadow.adoptedStyleSheets = [ownSheet(css, "[data-bs-theme]")];
  const palette = Object.keys(derivePalette(() => ""));
  const wanted = [...palette, ...BOOTSTRAP_VARIABLES.map((name) => `--bs-${name}`)];
  // Reset the page's palette, or it would be inherited and mistaken for the theme's.
  const cleared = palette.map((name) => `${name}: initial`);
  const on = (scheme: ColourScheme): Variables => {
    const bootstrap = Object.entries(BUNDLED.bootstrap?.[scheme] ?? {}).map((pair) =>
      pair.join(":"),
    );
    host.style.cssText = [
      ...cleared,
      ...bootstrap,
      `color-scheme: ${scheme}`,
      "display: none",
    ].join(";");
    // Each scheme needs its own element: WebKit does not restyle a hidden one that changes.
    const root = shadow.appendChild(document.createElement("div"));
    root.dataset.bsTheme = scheme;
    const read = variablesOn(root);
    return Object.fromEntries(
      wanted.map((name) => [name, read(name)]).filter(([, value]) => value),
    );
  };
  const colours = { light: on("light"), dark: on("dark") };
  host.remove();
  return colours;
}
