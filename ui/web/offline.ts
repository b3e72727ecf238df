/**
 * Installs the service worker that keeps the site for use with no network. A new version waits until
 * the player asks for it, or until every tab has closed.
 */

const RETRY_MS = 5000;

/** A first visit may lose the network at any point, so this goes on until all the files are kept. */
async function install(workers: ServiceWorkerContainer): Promise<ServiceWorkerRegistration> {
  for (;;) {
    const registration = await workers.register("service-worker.js").catch((thrown) => {
      // That is how a missing network fails. Storage that is refused will stay so.
      if (thrown instanceof TypeError) return null;
      throw thrown;
    });
    if (registration && (registration.active || (await isInstalled(registration.installing))))
      return registration;
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
}

function isInstalled(worker: ServiceWorker | null): Promise<boolean> {
  return new Promise((resolve) => {
    if (!worker) resolve(true);
    worker?.addEventListener("statechange", () => resolve(worker.state !== "redundant"));
  });
}

/** `offer` is called when a new version is ready, with the function that switches to it. */
export async function keepOffline(offer: (update: () => void) => void): Promise<void> {
  const workers = navigator.serviceWorker;
  const registration = await install(workers);
  const offerIfWaiting = (): void => {
    // On the first visit the worker waits for a moment too, but is no update.
    if (!registration.waiting || !registration.active) return;
    offer(() => {
      workers.addEventListener("controllerchange", () => location.reload());
      // Another tab may have switched already.
      if (registration.waiting) registration.waiting.postMessage("take-over");
      else location.reload();
    });
  };
  const watch = (): void =>
    registration.installing?.addEventListener("statechange", offerIfWaiting);
  registration.addEventListener("updatefound", watch);
  watch();
  offerIfWaiting();
  // An installed app can stay open for weeks, and the browser checks only when a page loads.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) registration.update().catch(() => {});
  });
}
