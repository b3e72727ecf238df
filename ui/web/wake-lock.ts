/** Keeps the screen on during a game, where the browser allows it. */

export class WakeLock {
  private wanted = false;
  private request: Promise<WakeLockSentinel | undefined> | undefined;

  constructor() {
    // The browser drops the lock whenever the page is hidden.
    document.addEventListener("visibilitychange", () => this.renew());
  }

  want(wanted: boolean): void {
    if (wanted === this.wanted) return;
    this.wanted = wanted;
    this.renew();
  }

  private renew(): void {
    void this.request?.then((lock) => lock?.release());
    const asks = this.wanted && !document.hidden;
    this.request = asks ? navigator.wakeLock?.request("screen").catch(() => undefined) : undefined;
  }
}
