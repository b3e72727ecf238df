/**
 * The Vite plugin that puts the app's stylesheets into cascade layers. A rule in a later layer wins
 * however specific the other is: the app's over a theme's, and a phone's over the app's.
 */
import type { Plugin } from "vite";

const ORDER = "@layer theme, own, app, phone;";

/** A stylesheet that names no layer goes into `app`. */
export function cascadeLayers(): Plugin {
  return {
    name: "hotseat-layers",
    enforce: "pre",
    transform(css, id) {
      // The site's `page.css` must also work in a browser that is too old for layers.
      if (!id.endsWith(".css") || id.endsWith("/web/page.css")) return null;
      return ORDER + (css.includes("@layer") ? css : `@layer app {${css}}`);
    },
  };
}
