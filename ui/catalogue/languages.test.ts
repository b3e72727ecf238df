import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parse, Visitor } from "@fluent/syntax";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { LONGEST } from "../kit/catalogue";
import { loadSettings } from "../kit/settings";
import { applyLanguage, dayOf, listOf, numberOf, setSystemLanguages, t } from "../kit/words";
import { catalogueOf } from "./bundle";
import { languageTags, sourceOf } from "./read";

const UI = join(import.meta.dirname, "..");
const read = (wanted) =>
  readdirSync(UI, { recursive: true })
    .filter(wanted)
    .map((path) => readFileSync(join(UI, path), "utf8"))
    .join("\n");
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
  for (const entry of parse(sourceOf(language), {}).body) {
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
/** The page and the installers name the messages that are shown outside the app. */
const outside = ["web/index.html", "../xtask/src/package/words.rs"]
  .concat(readdirSync(join(UI, "../src-tauri/linux")).map((file) => `../src-tauri/linux/${file}`))
  .flatMap((path) =>
    readFileSync(join(UI, path), "utf8").match(/(outside|language)-[a-z-]*[a-z]/g),
  );
const isValue = (word) => strings.has(word) || /^\d$/.test(word);

test("message-ids.ts lists the English messages", () => {
  const path = join(UI, "kit/message-ids.ts");
  const ids = [...english.keys()].filter((id) => !id.startsWith("outside-"));
  const members = ids.sort().map((id) => `  | "${id}"`);
  const wanted = `// Written by \`cargo xtask types\` from languages/en. Do not edit.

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
    outside.includes(id) ||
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

async function speak(language, system = []) {
  vi.stubGlobal("document", { documentElement: {} });
  onTestFinished(vi.unstubAllGlobals);
  setSystemLanguages(system);
  loadSettings({ language });
  await applyLanguage();
  return document.documentElement.lang;
}

describe.each(languageTags())("the language %s", (language) => {
  test("lacks no message, and has none that English lacks", () => {
    const own = messages(language);
    expect(
      [...english.keys()].filter((id) => !own.has(id)),
      "shown in English",
    ).toEqual([]);
    expect(
      [...own.keys()].filter((id) => !english.has(id)),
      "never shown",
    ).toEqual([]);
  });

  test("needs no value that English does not", () => {
    const unknown = [...messages(language)].flatMap(([id, variables]) =>
      [...variables].filter((name) => !english.get(id)?.has(name)).map((name) => `${id}: ${name}`),
    );
    expect(unknown).toEqual([]);
  });

  test("can say every message, and offers a card that exists", async () => {
    await speak(language);
    for (const [id, variables] of english) {
      const values = Object.fromEntries([...variables].map((name) => [name, 2]));
      if (!id.startsWith("outside-")) expect(t(id, values), id).toMatch(/^[^{}]+$/);
    }
    expect(cards.map(({ key }) => key)).toContain(t("language-card"));
  });
});

test.each([
  [1, "1 очко"],
  [2, "2 очка"],
  [5, "5 очков"],
  [11, "11 очков"],
  [21, "21 очко"],
  [114, "114 очков"],
])("Russian counts %i as %s", async (points, words) => {
  await speak("ru");
  const values = { name: "Аня", box: "Шанс", players: 1, score: 0, lost: points, points };
  for (const id of [
    "pig-event-rolled-one",
    "pig-event-held",
    "yahtzee-event-scored",
    "yahtzee-outcome",
  ]) {
    expect(t(id, values)).toMatch(new RegExp(` ${words}[ .,]`));
  }
});

test.each([
  ["de", [], "12.345,5", "A, B und C", "5. März 2020", "0 Punkte"],
  ["fr", [], "12\u202f345,5", "A, B et C", "5 mars 2020", "0 point"],
  ["es", [], "12.345,5", "A, B y C", "5 mar 2020", "0 puntos"],
  ["es", ["es-MX"], "12,345.5", "A, B y C", "5 mar 2020", "0 puntos"],
  ["sv", ["en-GB"], "12\u00a0345,5", "A, B och C", "5 mars 2020", "0 poäng"],
])(
  "%s on a system in %j has its own numbers, lists, dates and plurals",
  async (tag, system, ...wanted) => {
    await speak(tag, system);
    const points = t("result-points", { points: 0 }).replace(/\s/, " ");
    const day = dayOf(new Date(2020, 2, 5).getTime());
    expect([numberOf(12345.5, 1), listOf(["A", "B", "C"]), day, points]).toEqual(wanted);
  },
);

test.each([
  ["system", ["de_AT.UTF-8"], "de"],
  ["system", ["C"], "en"],
  ["system", ["fi-FI", "sv-FI", "en"], "sv"],
  ["fr", ["de"], "fr"],
  ["constructor", ["es-419"], "es"],
])("the setting %s on a system in %j gives %s", async (setting, system, wanted) => {
  expect(await speak(setting, system)).toBe(wanted);
});

describe("a folder of languages", () => {
  function folderOf(languages) {
    const root = mkdtempSync(join(tmpdir(), "hotseat-"));
    onTestFinished(() => rmSync(root, { recursive: true }));
    for (const [tag, text] of Object.entries(languages)) {
      mkdirSync(join(root, tag));
      writeFileSync(join(root, tag, "app.ftl"), text);
    }
    return root;
  }
  const texts = (body) => body.map(({ value }) => value);
  const en = "yes = Yes\nno = No\n";

  test("gives English for what a language lacks, however its editor saved it", () => {
    const root = folderOf({ en, nl: "\ufeffyes = Ja\r\n" });
    const { own, english } = catalogueOf("nl", root);
    expect([languageTags(root), texts(own), texts(english)]).toEqual([
      ["en", "nl"],
      ["Ja"],
      ["No"],
    ]);
  });

  test("gives the audit the longest text for each message", () => {
    const root = folderOf({ en, de: "yes = Ja\nno = Nein\n" });
    expect(texts(catalogueOf(LONGEST, root).own)).toEqual(["Yes", "Nein"]);
  });
});
