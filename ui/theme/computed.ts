/** A theme's colours as the browser computes them, however the theme wrote them. */
import BUNDLED from "virtual:themes";
import { colord } from "colord";
import { ownSheet } from "./own-sheet";
import { derivePalette } from "./palette";
import { BOOTSTRAP_VARIABLES, type ThemeColours, type Variables } from "./variables";

export type Side = "light" | "dark";

let pen: CanvasRenderingContext2D | null | undefined;

/** Turns `oklch()`, `light-dark()`, a colour's name and the like into `rgb()`. */
function asRgb(value: string, within: Element): string {
  const probe = within.appendChild(document.createElement("i"));
  probe.style.color = value;
  const computed = getComputedStyle(probe).color;
  probe.remove();
  pen ??= document.createElement("canvas").getContext("2d", { willReadFrequently: true });
  if (!pen) return computed;
  pen.clearRect(0, 0, 1, 1);
  pen.fillStyle = computed;
  pen.fillRect(0, 0, 1, 1);
  return `rgb(${pen.getImageData(0, 0, 1, 1).data.slice(0, 3).join(", ")})`;
}

/** Gives a reader of the variables that are in force on an element. */
export function variablesOn(element: Element): (variable: string) => string {
  const style = getComputedStyle(element);
  return (variable) => {
    const value = style.getPropertyValue(variable).trim();
    const isPlain = colord(value).isValid() || !CSS.supports("color", value);
    return isPlain ? value : asRgb(value, element);
  };
}

export function sideOf(page: string | undefined): Side {
  return colord(page || "#fff").luminance() < 0.1 ? "dark" : "light";
}

/** The side that a theme shows whichever is asked for, if it has only one. */
export function soleSide({ light, dark }: ThemeColours): Side | null {
  const side = sideOf(light["--bs-body-bg"]);
  return side === sideOf(dark["--bs-body-bg"]) ? side : null;
}

/** Tries a player's own theme in a shadow tree, where it cannot reach the page. */
export function ownColours(css: string): ThemeColours {
  const host = document.body.appendChild(document.createElement("div"));
  const shadow = host.attachShadow({ mode: "closed" });
  shadow.adoptedStyleSheets = [ownSheet(css, "[data-bs-theme]")];
  const root = shadow.appendChild(document.createElement("div"));
  const palette = Object.keys(derivePalette(() => ""));
  const wanted = [...palette, ...BOOTSTRAP_VARIABLES.map((name) => `--bs-${name}`)];
  // The page's own palette would otherwise be inherited, and pass for the theme's.
  const cleared = palette.map((name) => `${name}: initial`);
  const on = (side: Side): Variables => {
    const bootstrap = Object.entries(BUNDLED.bootstrap?.[side] ?? {}).map((pair) => pair.join(":"));
    host.style.cssText = [...cleared, ...bootstrap, `color-scheme: ${side}`, "display: none"].join(
      ";",
    );
    root.dataset.bsTheme = side;
    const read = variablesOn(root);
    return Object.fromEntries(
      wanted.map((name) => [name, read(name)]).filter(([, value]) => value),
    );
  };
  const colours = { light: on("light"), dark: on("dark") };
  host.remove();
  return colours;
}
