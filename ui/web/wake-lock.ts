/** Keeps the screen on during a game, where the browser allows it. */

export class WakeLock {
  private wanted = false;
  private wasRefused = false;
  private request: Promise<WakeLockSentinel | undefined> | undefined;

  constructor() {
    // The browser drops the lock whenever the page is hidden.
    document.addEventListener("visibilitychange", () => this.renew());
    // Safari grants it only just after a tap, which a reload into a game lacks.
    addEventListener("click", () => this.wasRefused && this.renew(), { capture: true });
  }

  want(wanted: boolean): void {
    if (wanted === this.wanted) return;
    this.wanted = wanted;
    this.renew();
  }

  private renew(): void {
    void this.request?.then((lock) => lock?.release());
    const asks = this.wanted && !document.hidden;
    const refused = (): undefined => {
      this.wasRefused = true;
    };
    this.wasRefused = false;
    this.request = asks ? navigator.wakeLock?.request("screen").catch(refused) : undefined;
  }
}
