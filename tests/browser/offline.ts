import type { Page } from "../shared/page";

/** Waits until the service worker has kept the whole site. */
export function keptOffline(browser: Page): Promise<void> {
  const isKept = () => browser.run(() => !!navigator.serviceWorker.controller);
  return browser.until(isKept, "the site to be kept");
}
