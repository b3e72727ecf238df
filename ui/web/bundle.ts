/** The Vite plugin that makes the site installable: its policy, its manifest and its service worker. */
import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join, sep } from "node:path";
import { build, type HtmlTagDescriptor, type Plugin } from "vite";
import { ENGLISH, inEachLanguage } from "../catalogue/read.ts";

const ROOT = join(import.meta.dirname, "../..");
const ICONS = [
  {
    file: "src-tauri/icons/256x256.png",
    src: "icon-256x256.png",
    sizes: "256x256",
    purpose: "any",
  },
  {
    file: "src-tauri/icons/512x512.png",
    src: "icon-512x512.png",
    sizes: "512x512",
    purpose: "any",
  },
  // Android cuts its own shape out of this one, so it is opaque and has a wide margin.
  { file: "ui/web/icons/maskable.png", src: "maskable.png", sizes: "512x512", purpose: "maskable" },
];

const SUMMARIES = Object.fromEntries(inEachLanguage("outside-summary"));

const MANIFEST = {
  name: "Hotseat",
  description: SUMMARIES[ENGLISH],
  description_localized: SUMMARIES,
  start_url: "./",
  display: "standalone",
  background_color: "#fbf2e2",
  theme_color: "#fbf2e2",
  icons: ICONS.map(({ src, sizes, purpose }) => ({ src, sizes, purpose, type: "image/png" })),
};

/** The window's content security policy, without its channel to Tauri. */
function policy(): string {
  const config = JSON.parse(readFileSync(join(ROOT, "tauri.conf.json"), "utf8"));
  return config.app.security.csp.replace(/connect-src [^;]*/, "connect-src 'none'");
}

function tags(): HtmlTagDescriptor[] {
  return [
    { tag: "meta", attrs: { "http-equiv": "Content-Security-Policy", content: policy() } },
    { tag: "meta", attrs: { name: "description", content: SUMMARIES[ENGLISH] }, injectTo: "head" },
    { tag: "link", attrs: { rel: "manifest", href: "manifest.json" }, injectTo: "head" },
  ];
}

/** For a comment such as `p: ID`, writes that element with the message, once in each language. */
function withMessages(page: string): string {
  const escaped = (text: string): string => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
  return page.replace(/<!-- (\w+): ([a-z-]+) -->/g, (_, element, id) =>
    inEachLanguage(id)
      .map(([tag, text]) => `<${element} lang="${tag}">${escaped(text)}</${element}>`)
      .join(""),
  );
}

/** Builds the service worker with a list of the site's files, so that it changes if any of them does. */
export async function buildServiceWorker(site: string): Promise<void> {
  const files = readdirSync(site, { recursive: true, encoding: "utf8" })
    .filter((path) => statSync(join(site, path)).isFile() && path !== "service-worker.js")
    .sort()
    .map((path) => ({
      url: path.replaceAll(sep, "/"),
      revision: createHash("sha256")
        .update(readFileSync(join(site, path)))
        .digest("hex")
        .slice(0, 16),
    }));
  await build({
    configFile: false,
    logLevel: "warn",
    define: { SITE_FILES: JSON.stringify(files), "process.env.NODE_ENV": '"production"' },
    build: {
      outDir: site,
      emptyOutDir: false,
      lib: {
        entry: join(import.meta.dirname, "service-worker.ts"),
        formats: ["iife"],
        name: "worker",
        fileName: () => "service-worker.js",
      },
    },
  });
}

export function bundleSite(site: string): Plugin {
  return {
    name: "hotseat-site",
    apply: "build",
    transformIndexHtml: (page) => ({ html: withMessages(page), tags: tags() }),
    generateBundle() {
      this.emitFile({ type: "asset", fileName: "manifest.json", source: JSON.stringify(MANIFEST) });
      for (const { file, src } of ICONS) {
        this.emitFile({ type: "asset", fileName: src, source: readFileSync(join(ROOT, file)) });
      }
    },
    writeBundle: () => buildServiceWorker(site),
  };
}
