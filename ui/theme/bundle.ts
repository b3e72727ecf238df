/**
 * The Vite plugin that bundles the themes. Each becomes one stylesheet, `themes/ID.css`, with the
 * fonts that it would have fetched from the web beside it.
 */
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Plugin } from "vite";
import { trimmed, wordsInSource } from "./trim.ts";
import { type ThemeColours, themeColours } from "./variables.ts";

const MODULE = "virtual:themes";
const SUBSETS = ["latin", "cyrillic"];
const WEB_IMPORT = /@import url\(["']?(https:[^"')]*)["']?\);?/g;

interface Font {
  family: string;
  weights: string[];
}

interface Theme {
  id: string;
  css: string;
  fonts: Font[];
}

function installed(...path: string[]): string {
  return join(import.meta.dirname, "../../node_modules", ...path);
}

/** The families in a Google Fonts address, such as `?family=Lato:ital,wght@0,400;1,700`. */
function fontsAt(address: string): Font[] {
  const families = new URL(address).searchParams.getAll("family").flatMap((f) => f.split("|"));
  return families.map((text) => ({
    family: text.split(":")[0] ?? "",
    weights: [...new Set(["400", "700", ...(text.match(/\d00/g) ?? [])])],
  }));
}

function themes(): Theme[] {
  const read = (path: string): string =>
    readFileSync(path, "utf8").replace(/@charset "[^"]*";|\/\*# sourceMappingURL.*/g, "");
  const bootstrap = read(installed("bootstrap/dist/css/bootstrap.min.css"));
  const nunito = { family: "Nunito", weights: ["500", "700", "800", "900"] };
  const bootswatch = readdirSync(installed("bootswatch/dist")).map((id) => {
    const css = read(installed("bootswatch/dist", id, "bootstrap.min.css"));
    const fonts = [...css.matchAll(WEB_IMPORT)].flatMap(([, address = ""]) => fontsAt(address));
    return { id, css: css.replace(WEB_IMPORT, ""), fonts };
  });
  return [
    {
      id: "hotseat",
      css: bootstrap + read(join(import.meta.dirname, "hotseat.css")),
      fonts: [nunito],
    },
    { id: "bootstrap", css: bootstrap, fonts: [] },
    ...bootswatch,
  ];
}

/** Returns a font's `@font-face` rules, and adds its files to `files` as bundle path → source. */
function faces({ family, weights }: Font, files: Map<string, string>): string[] {
  const name = family.toLowerCase().replaceAll(" ", "-");
  const ranges: Record<string, string> = JSON.parse(
    readFileSync(installed("@fontsource", name, "unicode.json"), "utf8"),
  );
  return SUBSETS.flatMap((subset) =>
    weights.flatMap((weight) => {
      const file = `${name}-${subset}-${weight}-normal.woff2`;
      const source = installed("@fontsource", name, "files", file);
      if (!existsSync(source)) return [];
      files.set(`themes/fonts/${file}`, source);
      return `@font-face{font-family:"${family}";font-weight:${weight};src:url(fonts/${file});unicode-range:${ranges[subset]}}`;
    }),
  );
}

export function bundleThemes(): Plugin {
  return {
    name: "hotseat-themes",
    resolveId: (id) => (id === MODULE ? `\0${MODULE}` : null),
    load(id) {
      if (id !== `\0${MODULE}`) return null;
      const files = new Map<string, string>();
      const colours: Record<string, ThemeColours> = {};
      const used = wordsInSource();
      for (const { id, css, fonts } of themes()) {
        const source = `${fonts.flatMap((font) => faces(font, files)).join("")}@layer theme{${trimmed(css, used)}}`;
        this.emitFile({ type: "asset", fileName: `themes/${id}.css`, source });
        colours[id] = themeColours(css);
      }
      for (const [fileName, path] of files) {
        this.emitFile({ type: "asset", fileName, source: readFileSync(path) });
      }
      return `export default JSON.parse(${JSON.stringify(JSON.stringify(colours))})`;
    },
  };
}
