/**
 * Cuts a bundled theme down to the rules that can match, at build time. Hotseat uses few of
 * Bootstrap's classes, and the window would parse and index all the others each time it starts.
 */
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import postcss from "postcss";

/** Every word in the UI's source. A Bootstrap class must be written there whole to keep its rules. */
export function wordsInSource(): Set<string> {
  const ui = join(import.meta.dirname, "..");
  const files = readdirSync(ui, { recursive: true, encoding: "utf8" });
  const source = files.filter((file) => /(?<!\.test)\.(ts|html)$/.test(file));
  return new Set(source.flatMap((file) => readFileSync(join(ui, file), "utf8").split(/[^\w-]+/)));
}

/** Leaves out those inside brackets, as in `:not(.show)`, which an element can match without. */
function classesNeededBy(selector: string): string[] {
  const outside = selector.replace(/[([].*[)\]]/, " ");
  return outside.match(/(?<=\.)[\w-]+/g) ?? [];
}

export function trimmed(css: string, classes: Set<string>): string {
  const sheet = postcss.parse(css);
  sheet.walkRules((rule) => {
    const selectors = rule.selectors.filter((selector) =>
      classesNeededBy(selector).every((name) => classes.has(name)),
    );
    if (selectors.length === 0) rule.remove();
    else rule.selectors = selectors;
  });
  sheet.walkAtRules((group) => {
    if (group.nodes?.length === 0) group.remove();
  });
  return sheet.toString();
}
