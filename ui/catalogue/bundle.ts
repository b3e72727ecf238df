/**
 * The Vite plugin that bundles the languages. Each becomes a script of its own, with its messages
 * already parsed, so that a page loads only the one that it shows.
 */
import type { Plugin } from "vite";
import { type Catalogue, LONGEST } from "../kit/catalogue.ts";
import {
  ENGLISH,
  inEachLanguage,
  LANGUAGES_FOLDER,
  languageTags,
  longestMessages,
  type Message,
  messagesOf,
} from "./read.ts";

const LIST = "virtual:languages";
const ONE = "virtual:language/";

export function catalogueOf(tag: string, root = LANGUAGES_FOLDER): Catalogue {
  const own = tag === LONGEST ? longestMessages(root) : messagesOf(tag, root);
  const lacking = [...messagesOf(ENGLISH, root).values()].filter(({ id }) => !own.has(id));
  const isInTheApp = ({ id }: Message): boolean => !id.startsWith("outside-");
  return { own: [...own.values()].filter(isInTheApp), english: lacking.filter(isInTheApp) };
}

function list(): string {
  const names = new Map(inEachLanguage("language-name"));
  const entry = (tag: string): string =>
    `${JSON.stringify(tag)}: {
      name: ${JSON.stringify(names.get(tag) ?? tag)},
      load: () => import(${JSON.stringify(ONE + tag)}),
    }`;
  return `export default { ${[...languageTags(), LONGEST].map(entry).join(", ")} }`;
}

export function bundleLanguages(): Plugin {
  return {
    name: "hotseat-languages",
    resolveId: (id) => (id === LIST || id.startsWith(ONE) ? `\0${id}` : null),
    load(id) {
      if (id === `\0${LIST}`) return list();
      if (!id.startsWith(`\0${ONE}`)) return null;
      const catalogue = catalogueOf(id.slice(ONE.length + 1));
      return `export default JSON.parse(${JSON.stringify(JSON.stringify(catalogue))})`;
    },
  };
}
