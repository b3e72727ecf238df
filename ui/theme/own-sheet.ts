/** Adapts a stylesheet that was written for another site, so that it can be applied to Hotseat. */
import { BOOTSTRAP_VARIABLES } from "./variables";

/** The parts of Bootstrap that Hotseat's screens are built from, and that a theme may restyle. */
export const SHARED_CLASS =
  /^(btn|btn-primary|form-(control|select|label|text|range)|is-invalid|invalid-feedback)$/;

/** This fetches nothing: such a sheet ignores `@import`, and the page's CSP blocks web `url()`s. */
export function sheetOf(css: string): CSSStyleSheet {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(css);
  return sheet;
}

/** The prefix of a theme's variables, which may not be `bs`: Tabler has `--tblr-primary`. */
export function prefixOf(css: string): string | undefined {
  const prefixes = Array.from(css.matchAll(/--([a-z][a-z\d]*)-body-bg\s*:/gi), ([, name]) => name);
  return prefixes.includes("bs") ? "bs" : prefixes[0];
}

/**
 * Renames each class in a selector, except the shared ones, to a name that no element has. A
 * theme's `.shape` or `.page` means something else than ours does. Renaming the class rather than
 * dropping the rule keeps a selector like `:not(.shape)` working.
 */
function confined(selector: string): string {
  return selector
    .replace(/\.(-?[a-z_][\w-]*)/gi, (whole, name) =>
      SHARED_CLASS.test(name) ? whole : `.not-ours-${name}`,
    )
    .replace(/\[class\b/g, "[not-ours-class");
}

function rewriteSelectors(rules: CSSRuleList, change: (selector: string) => string): void {
  for (const rule of rules) {
    if (rule instanceof CSSStyleRule) {
      const selector = change(rule.selectorText);
      if (selector !== rule.selectorText) rule.selectorText = selector;
    }
    if ("cssRules" in rule) rewriteSelectors(rule.cssRules as CSSRuleList, change);
  }
}

/** `root` is a selector for the element that is to stand in for the page's root. */
export function ownSheet(css: string, root = ":root"): CSSStyleSheet {
  const prefix = prefixOf(css) ?? "bs";
  const has = (name: string): boolean =>
    prefix !== "bs" && new RegExp(`--${prefix}-${name}\\s*:`).test(css);
  const aliases = BOOTSTRAP_VARIABLES.filter(has).map(
    (name) => `--bs-${name}: var(--${prefix}-${name})`,
  );
  const sheet = sheetOf(`@layer own{:root{${aliases.join(";")}}${css}\n}`);
  rewriteSelectors(sheet.cssRules, (selector) =>
    confined(selector).replace(/:root|(?<![\w-])html\b/g, root),
  );
  return sheet;
}
