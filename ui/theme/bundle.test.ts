import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { SHARED_CLASS } from "./own-sheet";

const UI = join(import.meta.dirname, "..");
const BOOTSWATCH = join(UI, "../node_modules/bootswatch/dist");

/** The classes that each selector of a stylesheet asks for. */
function selectorsIn(path) {
  const css = readFileSync(path, "utf8").replace(/\/\*.*?\*\/|:not\([^)]*\)/gs, "");
  const selectors = [...css.matchAll(/([^{};]+)\{/g)].flatMap(([, list]) => list.split(","));
  return selectors.map((each) => [...each.matchAll(/\.([a-z][\w-]*)/g)].map(([, name]) => name));
}

test("no bundled theme has a rule for a class that is Hotseat's own", () => {
  const sheets = readdirSync(UI, { recursive: true }).filter((path) => path.endsWith(".css"));
  const ours = new Set(sheets.flatMap((path) => selectorsIn(join(UI, path)).flat()));
  expect(ours).toContain("shape");
  const isOwn = (name) => ours.has(name) && !SHARED_CLASS.test(name);
  const clashes = readdirSync(BOOTSWATCH).flatMap((theme) =>
    selectorsIn(join(BOOTSWATCH, theme, "bootstrap.css"))
      .filter((classes) => classes.length > 0 && classes.every(isOwn))
      .map((classes) => `${theme}: ${classes}`),
  );
  expect([...new Set(clashes)]).toEqual([]);
});
