import { readFileSync } from "node:fs";

/** The address that means the same as the window's flags. */
export function addressOf(flags: string | string[]): string {
  const [game, ...words] = typeof flags === "string" ? flags.split(" ") : flags;
  const query = words.map((word, at) => {
    if (word.startsWith("--")) return `&${word.slice(2)}`;
    const isMap = words[at - 1] === "--map";
    return `=${encodeURIComponent(isMap ? readFileSync(word, "utf8").replaceAll("\n", "/") : word)}`;
  });
  return game ? `#${game}${query.join("").replace("&", "?")}` : "";
}
