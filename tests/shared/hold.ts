/** Holds back a page's commands to Rust, so that a test can press while one is still on its way. */
import type { Page } from "./page";

declare global {
  interface Window {
    sendHeldCommands(): void;
  }
}

/** Runs `work`, and only then lets the commands go that the page has sent meanwhile, in their order. */
export async function withCommandsHeld(app: Page, work: () => Promise<void>): Promise<void> {
  await app.run(() => {
    const held: (() => void)[] = [];
    // The window sends a command by `fetch`, and a browser posts it to its worker.
    const { fetch } = window;
    const { postMessage } = Worker.prototype;
    window.fetch = (...args) => new Promise((resolve) => held.push(() => resolve(fetch(...args))));
    Worker.prototype.postMessage = function (...args: unknown[]) {
      held.push(() => Reflect.apply(postMessage, this, args));
    };
    window.sendHeldCommands = () => {
      window.fetch = fetch;
      Worker.prototype.postMessage = postMessage;
      if (held.length === 0) throw new Error("No command was held");
      for (const send of held) send();
    };
  });
  await work();
  await app.run(() => window.sendHeldCommands());
}
