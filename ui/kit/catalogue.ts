/** What the build hands to the page for each language. */
import type { FluentResource } from "@fluent/bundle";

export interface Catalogue {
  own: FluentResource["body"];
  /** The messages that the language lacks. They are kept apart, to be said with English plurals. */
  english: FluentResource["body"];
}

/**
 * The tag of a made-up language, which has the longest of all the texts for each message. It is for
 * trying out layouts, so the settings do not list it. The code means "multiple languages".
 */
export const LONGEST = "mul";
