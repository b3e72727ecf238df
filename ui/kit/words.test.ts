import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { FluentBundle, FluentResource } from "@fluent/bundle";
import { parse, Visitor } from "@fluent/syntax";
import { expect, onTestFinished, test, vi } from "vitest";
import { loadSettings } from "./settings";
import { applyLanguage, t } from "./words";

const UI = join(import.meta.dirname, "..");
const read = (wanted) =>
  readdirSync(UI, { recursive: true })
    .filter(wanted)
    .map((path) => readFileSync(join(UI, path), "utf8"))
    .join("\n");
const catalogue = (language) => read((path) => path.endsWith(`${language}.ftl`));
const code = read((path) => /(?<!\.test|generated|message-ids)\.ts$/.test(path));
/** Rust chooses the sentences of a reason, and names their messages. */
const CRATES = join(UI, "../crates");
const reasons = ["engine/src", "games/src"]
  .flatMap((folder) =>
    readdirSync(join(CRATES, folder), { recursive: true }).map((it) => join(CRATES, folder, it)),
  )
  .filter((path) => path.endsWith(".rs"))
  .flatMap((path) => readFileSync(path, "utf8").match(/(?<=")([a-z]+-)?why-[a-z-]+(?=")/g) ?? []);
const rust = readFileSync(join(UI, "platform/generated.ts"), "utf8");
const CARDS = join(CRATES, "games/src/yahtzee/card/built-in");
const cards = readdirSync(CARDS).map((file) => ({
  key: file.replace(".toml", ""),
  boxes: readFileSync(join(CARDS, file), "utf8")
    .match(/(?<=\{ name = ")[^"]+/g)
    .map((name) => name.toLowerCase().replaceAll(" ", "-")),
}));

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

/** Each id that the code puts together, such as `level-${level}`, as a pattern. */
const composed = [...code.matchAll(/`((?:[a-z-]|\$\{[\w.]+\})+)`/g)]
  .map(([, template]) => template.split(/\$\{.*?\}/))
  .filter((parts) => parts.length > 1 && /[a-z]-|-[a-z]/.test(parts.join(" ")))
  .map((parts) => new RegExp(`^${parts.join("(.+)")}$`));

/**
 * What can fill a placeholder in such an id: a string from the code, Rust's types or a card, or a digit.
 */
const strings = new Set([...`${code}${rust}`.matchAll(/"([a-z-]+)"/g)].map(([, word]) => word));
for (const { key, boxes } of cards) for (const word of [key, ...boxes]) strings.add(word);
const isValue = (word) => strings.has(word) || /^\d$/.test(word);

test("message-ids.ts lists the English messages", () => {
  const path = join(UI, "kit/message-ids.ts");
  const members = [...english.keys()].sort().map((id) => `  | "${id}"`);
  const wanted = `// Written by \`cargo xtask types\` from the en.ftl files. Do not edit.

export type MessageId =
${members.join("\n")};
`;
  if (process.env.HOTSEAT_WRITE_TYPES) writeFileSync(path, wanted);
  const advice = "run `cargo xtask types`";
  expect(readFileSync(path, "utf8"), advice).toBe(wanted);
});

test("no message is unused", () => {
  const used = (id) =>
    code.includes(`"${id}"`) ||
    reasons.includes(id) ||
    composed.some((pattern) => pattern.exec(id)?.slice(1).every(isValue));
  expect([...english.keys()].filter((id) => !used(id))).toEqual([]);
});

test("each sentence that Rust can choose has its message", () => {
  expect(reasons.length).toBeGreaterThan(30);
  expect(reasons.filter((id) => !english.has(id))).toEqual([]);
});

// The UI asks for these with `has`, so the compiler does not check them.
test("each built-in card and each of its boxes has a name", () => {
  const ids = cards.flatMap(({ key, boxes }) => [
    `yahtzee-rules-${key}`,
    `yahtzee-about-${key}`,
    ...boxes.map((box) => `yahtzee-box-${box}`),
  ]);
  expect(cards.length).toBeGreaterThan(10);
  expect(ids.filter((id) => !english.has(id))).toEqual([]);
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

test.each(["en", "ru"])("in %s, every message can be said, whichever file it is in", (language) => {
  vi.stubGlobal("document", { documentElement: {} });
  onTestFinished(vi.unstubAllGlobals);
  loadSettings({ language });
  applyLanguage();
  const whole = new FluentBundle(language, { useIsolating: false });
  whole.addResource(new FluentResource(catalogue(language)));
  for (const [id, variables] of english) {
    const values = Object.fromEntries([...variables].map((name) => [name, 2]));
    expect(t(id, values), id).toBe(whole.formatPattern(whole.getMessage(id).value, values));
  }
});
