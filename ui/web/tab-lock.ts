/**
 * Which tab's turn it is to have the saved games. The lock only settles whom to tell what: the
 * storage refuses a tab that has fallen behind, whatever happens here.
 */

const NAME = "hotseat";

export class TabLock {
  isHeld = false;
  /** Ends the latest request, whether it is waiting or has been granted. */
  private request = new AbortController();

  /** `changed` is called with whether this tab has the lock, each time that becomes known. */
  constructor(private readonly changed: (isHeld: boolean) => void) {}

  /** Takes the lock if it is free. Otherwise it says so, and takes the lock once it is. */
  ask(): void {
    this.take({ ifAvailable: true });
  }

  /** Takes the lock even from a tab that is frozen. */
  steal(): void {
    this.take({ steal: true });
  }

  release(): void {
    this.isHeld = false;
    this.request.abort();
  }

  private take(options?: LockOptions): void {
    this.release();
    this.request = new AbortController();
    const { signal } = this.request;
    const waitInLine = (): void => {
      this.take();
      this.changed(false);
    };
    const granted = (lock: Lock | null): Promise<unknown> | undefined => {
      if (signal.aborted) return;
      if (!lock) return void waitInLine();
      this.isHeld = true;
      this.changed(true);
      return new Promise((released) => signal.addEventListener("abort", released));
    };
    // A page that is not served over HTTPS, or that may store nothing, has no locks.
    const held = navigator.locks?.request(NAME, options ?? { signal }, granted) ?? Promise.reject();
    held.catch((error?: Error) => {
      if (signal.aborted) return;
      if (error?.name === "AbortError") waitInLine();
      else this.changed(true);
    });
  }
}
