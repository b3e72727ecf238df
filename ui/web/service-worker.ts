/** Keeps every file of one version of the site, and answers from them without the network. */
import { type PrecacheEntry, precacheAndRoute } from "workbox-precaching";

/** `bundle.ts` puts the list here. */
declare const SITE_FILES: PrecacheEntry[];
/** The parts of a service worker's scope that we use. The UI is checked against a page's types. */
declare const self: EventTarget & { skipWaiting(): void; clients: { claim(): void } };

// A link that was shared may have gained a query, and is still this site.
precacheAndRoute(SITE_FILES, { ignoreURLParametersMatching: [/./] });
// The page of the first visit has to work offline too, without being loaded again.
self.addEventListener("activate", () => self.clients.claim());
self.addEventListener("message", () => self.skipWaiting());
