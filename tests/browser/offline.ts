import type { Page } from "../shared/page";

/** Whether the service worker has kept the whole site. */
export function isKeptOffline(browser: Page): Promise<boolean> {
  return browser.run(() => !!navigator.serviceWorker.controller);
}

export function keptOffline(browser: Page): Promise<void> {
  return browser.until(() => isKeptOffline(browser), "the site to be kept");
}
