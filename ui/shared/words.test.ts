import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { FluentBundle, FluentResource } from "@fluent/bundle";
import { parse, Visitor } from "@fluent/syntax";
import { expect, test } from "vitest";

const UI = join(import.meta.dirname, "..");
const read = (wanted) =>
  readdirSync(UI, { recursive: true })
    .filter(wanted)
    .map((path) => readFileSync(join(UI, path), "utf8"))
    .join("\n");
const catalogue = (language) => read((path) => path.endsWith(`${language}.ftl`));
const code = read((path) => /(?<!\.test|generated)\.ts$/.test(path));
const rust = readFileSync(join(UI, "shared/generated.ts"), "utf8");

/** The variables of each message, by its id. */
function messages(language) {
  const found = new Map();
  for (const entry of parse(catalogue(language), {}).body) {
    expect(entry.type, entry.content).not.toBe("Junk");
    if (entry.type !== "Message") continue;
    expect(found.has(entry.id.name), `${entry.id.name} twice`).toBe(false);
    const variables = new Set();
    Object.assign(new Visitor(), {
      visitVariableReference: ({ id }) => variables.add(id.name),
    }).visit(entry);
    found.set(entry.id.name, variables);
  }
  return found;
}

const english = messages("en");

/** The words of a union in the Rust types: its `kind`s if it is tagged, or else its strings. */
function union(name) {
  const text = new RegExp(`^export type ${name} = ([^;]*);`, "m").exec(
    rust.replace(/\/\*\*[\s\S]*?\*\//g, ""),
  )[1];
  return [...text.matchAll(text.includes('"kind"') ? /"kind": "(.*?)"/g : /"(.*?)"/g)].map(
    ([, word]) => word,
  );
}

const ids = (pattern, words) => words.map((word) => pattern.replace("*", word));
const except = (words, ...left) => words.filter((word) => !left.includes(word));
const GAMES = ["pig", "arena", "yahtzee"];
const LOWER = union("ScoreBox").slice(6);
const settings = [...code.matchAll(/^ {2}(mode|language|motion|sound|meter): \[(".*")\],$/gm)];

/** Every id that the code puts together, rather than spells out. */
const COMPOSED = [
  ...["*-title", "*-blurb", "*-lesson-1", "*-lesson-2", "*-lesson-3", "*-lesson-4"].flatMap((p) =>
    ids(p, GAMES),
  ),
  "arena-expert-note",
  ...ids("level-*", union("Level")),
  ...ids("table-*", ["undo", "redo"]),
  ...ids("error-*", [...union("Failure"), ...union("GameError")]),
  ...ids("record-*", except(union("RecordError"), "invalid")),
  ...ids("notice-*", union("Notice")),
  ...ids("notice-title-*", except(union("Notice"), "saving-again")),
  ...ids("fair-verdict-*", union("FairnessVerdict")),
  ...ids("theme-fault-*", ["unreadable", "too-large", "not-css", "not-bootstrap"]),
  ...settings.flatMap(([, key, values]) => [
    `setting-${key}`,
    ...ids(`setting-${key}-*`, JSON.parse(`[${values}]`)),
  ]),
  "setting-size",
  ...["theme-*", "theme-is-*"].flatMap((pattern) => ids(pattern, ["light", "dark"])),
  ...ids("grade-*", union("Grade")),
  ...ids("review-chart-*", union("Measure")),
  ...ids("review-split-*", union("Measure")),
  ...ids("skill-unit-*", union("Measure")),
  ...ids("pig-plan-*", union("PigPlan")),
  ...ids("arena-plan-*", union("ArenaPlan")),
  ...ids("pig-event-*", union("PigEvent")),
  ...ids("arena-event-*", union("ArenaEvent")),
  ...ids("arena-weapon-*", union("Weapon")),
  ...ids("yahtzee-event-*", union("YahtzeeEvent")),
  ...ids("yahtzee-box-*", union("ScoreBox")),
  ...ids("yahtzee-rules-*", union("RuleSet")),
  ...ids("yahtzee-about-*", union("RuleSet")),
  ...ids("yahtzee-hint-*", except(LOWER, "one-pair", "two-pairs", "yatzy")),
  ...ids("yahtzee-yatzy-hint-*", except(LOWER, "yahtzee", "chance")),
  ...ids("yahtzee-sum-*", ["upper-bonus", "yahtzee-bonus", "total"]),
  ...ids("yahtzee-forbidden-*", ["joker-upper", "joker-lower", "out-of-order"]),
];

/** A refusal that only typed text can cause has no words of its own in the window. */
const OPTIONAL = ["Pig", "Arena", "Yahtzee"].flatMap((game) =>
  ids(`${game.toLowerCase()}-refusal-*`, union(`${game}Refusal`)),
);

test("no message is missing", () => {
  const calls = [...code.matchAll(/\bt\(([^(),`]*)/g)].map(([, first]) =>
    first.replace(/=== "[^"]*"/g, ""),
  );
  const spelled = calls.flatMap((first) => [...first.matchAll(/"(.*?)"/g)].map(([, id]) => id));
  expect(spelled.length).toBeGreaterThan(100);
  expect([...spelled, ...COMPOSED].filter((id) => !english.has(id))).toEqual([]);
});

test("no message is unused", () => {
  const used = (id) => code.includes(`"${id}"`) || COMPOSED.includes(id) || OPTIONAL.includes(id);
  expect([...english.keys()].filter((id) => !used(id))).toEqual([]);
});

test("Russian has the same messages, and needs no value that English does not", () => {
  const russian = messages("ru");
  expect([...russian.keys()].sort()).toEqual([...english.keys()].sort());
  for (const [id, variables] of russian) {
    expect(
      [...variables].filter((name) => !english.get(id).has(name)),
      id,
    ).toEqual([]);
  }
});

test.each([
  [1, "1 очко"],
  [2, "2 очка"],
  [5, "5 очков"],
  [11, "11 очков"],
  [21, "21 очко"],
  [114, "114 очков"],
])("Russian counts %i as %s", (points, words) => {
  const bundle = new FluentBundle("ru", { useIsolating: false });
  bundle.addResource(new FluentResource(catalogue("ru")));
  const values = { name: "Аня", box: "Шанс", players: 1, score: 0, lost: points, points };
  for (const id of [
    "pig-event-rolled-one",
    "pig-event-held",
    "yahtzee-event-scored",
    "yahtzee-outcome",
  ]) {
    expect(bundle.formatPattern(bundle.getMessage(id).value, values)).toMatch(
      new RegExp(` ${words}[ .,]`),
    );
  }
});
