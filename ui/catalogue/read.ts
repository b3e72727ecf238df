/** Reads the folders of `languages`, for the build and for the tests. */
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { FluentResource } from "@fluent/bundle";

export type Message = FluentResource["body"][number];
type Pattern = NonNullable<Message["value"]>;

export const LANGUAGES_FOLDER = join(import.meta.dirname, "../../languages");

/** The language that has every message, and stands in for any that another lacks. */
export const ENGLISH = "en";

/** The tag of each language, which is the name of its folder. English is first. */
export function languageTags(root = LANGUAGES_FOLDER): string[] {
  const folders = readdirSync(root, { withFileTypes: true }).filter((it) => it.isDirectory());
  const others = folders.map(({ name }) => name).filter((tag) => tag !== ENGLISH);
  return [ENGLISH, ...others.sort()];
}

/** All of a language's `.ftl` files as one text. */
export function sourceOf(tag: string, root = LANGUAGES_FOLDER): string {
  const files = readdirSync(join(root, tag)).filter((file) => file.endsWith(".ftl"));
  // This drops the byte order mark with which some editors begin a file.
  const read = (file: string): string =>
    new TextDecoder().decode(readFileSync(join(root, tag, file)));
  return files.sort().map(read).join("\n");
}

export function messagesOf(tag: string, root = LANGUAGES_FOLDER): Map<string, Message> {
  const { body } = new FluentResource(sourceOf(tag, root));
  return new Map(body.map((message) => [message.id, message]));
}

/** What a message with no variables says in each language that has it, by the language's tag. */
export function inEachLanguage(id: string): [tag: string, text: string][] {
  return languageTags().flatMap((tag) => {
    const text = messagesOf(tag).get(id)?.value;
    return typeof text === "string" ? [[tag, text]] : [];
  });
}

/** The number of characters in the longest of a message's variants, without its variables. */
function lengthOf(pattern: Pattern | null): number {
  if (pattern === null || typeof pattern === "string") return pattern?.length ?? 0;
  const lengths = pattern.map((part) => {
    if (typeof part === "string") return part.length;
    if (part.type !== "select") return 0;
    return Math.max(...part.variants.map(({ value }) => lengthOf(value)));
  });
  return lengths.reduce((sum, length) => sum + length, 0);
}

/** For each message, the text of whichever language needs the most room for it. */
export function longestMessages(root = LANGUAGES_FOLDER): Map<string, Message> {
  const longest = new Map<string, Message>();
  for (const tag of languageTags(root)) {
    for (const [id, message] of messagesOf(tag, root)) {
      const best = longest.get(id);
      // A `language-` message is a fact about its language, and not a text to be shown.
      const isLonger = best && lengthOf(message.value) > lengthOf(best.value);
      if (!best || (isLonger && !id.startsWith("language-"))) longest.set(id, message);
    }
  }
  return longest;
}
