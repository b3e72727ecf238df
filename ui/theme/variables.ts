/** Reads a bundled theme's colours from its text, at build time, for the gallery's previews. */

export type Variables = Record<string, string>;

export interface ThemeColours {
  light: Variables;
  dark: Variables;
}

/** Those that the boards' colours are derived from, without their `--bs-`. */
export const BOOTSTRAP_VARIABLES = [
  "body-bg",
  "body-color",
  "border-radius",
  "primary",
  "success",
  "danger",
  "blue",
  "red",
  "green",
  "purple",
  "orange",
  "cyan",
];

const WANTED = new RegExp(
  `(--hotseat-[\\w-]+|--bs-(?:${BOOTSTRAP_VARIABLES.join("|")}))\\s*:\\s*([^;]+)`,
  "g",
);

export function themeColours(css: string): ThemeColours {
  const light: Variables = {};
  const dark: Variables = {};
  for (const block of css.replace(/\/\*[\s\S]*?(?:\*\/|$)/g, "").split("}")) {
    const [selector = "", body = ""] = block.split("{").slice(-2);
    const inDark = /\[data-bs-theme=["']?dark["']?\]\s*$/.test(selector);
    if (!inDark && !/:root\s*(,|$)/.test(selector)) continue;
    for (const [, name = "", value = ""] of body.matchAll(WANTED)) {
      (inDark ? dark : light)[name] = value.trim();
    }
  }
  return { light, dark: { ...light, ...dark } };
}
