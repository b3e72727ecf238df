/** Plays a window by clicks, and times each from the click to its result on the screen. */
import type { WebElement } from "selenium-webdriver";
import { poll } from "../tests/shared/poll";
import { App } from "../tests/window/app";
import { Screen } from "../tests/window/screen";
import type { Playable } from "./subjects";

declare global {
  interface Window {
    /** When the last click happened, in milliseconds since 1970. */
    clickedAt: number;
  }
}

/** The corner pixel takes these in turn. */
const MARKS = [0xff00ff, 0x00ff00];

export class Player {
  readonly screen: Screen;
  #clicks = 0;

  static async open(subject: Playable): Promise<Player> {
    const app = await App.launch({ binary: subject.binary, args: subject.args, framebuffer: true });
    try {
      await app.until("[data-moves]");
      await app.run(markResults, MARKS);
      return new Player(subject, app);
    } catch (error) {
      await app.close();
      throw error;
    }
  }

  private constructor(
    readonly subject: Playable,
    readonly app: App,
  ) {
    this.screen = new Screen(app.desktop);
  }

  async [Symbol.asyncDispose](): Promise<void> {
    this.screen[Symbol.dispose]();
    await this.app.close();
  }

  /** Makes a move, lets it settle, and gives the milliseconds until its result was on screen. */
  async move(): Promise<number> {
    const { app, screen } = this;
    // A hand arrives before it clicks, so the drawing of a hover is not part of the time.
    await app.driver
      .actions()
      .move({ origin: await this.#nextControl(), duration: 0 })
      .perform();
    await screen.settle();

    const mark = MARKS[this.#clicks++ % MARKS.length];
    const seen = () => screen.pixel(0, 0) === mark && Date.now();
    const [paintedAt] = await Promise.all([
      poll(`move ${this.#clicks} of ${this.subject.name} to be painted`, seen, { interval: 1 }),
      app.driver.actions().press().release().perform(),
    ]);

    await app.until('[data-moves]:not([aria-busy="true"])');
    await screen.settle();
    return paintedAt - (await app.run(() => window.clickedAt));
  }

  async #nextControl(): Promise<WebElement> {
    const { app, subject } = this;
    const script = `return document.querySelector('.ending [data-move="rematch"]')
      ?? (${subject.nextControl})(arguments[0]);`;
    const control = () => app.run<WebElement | null>(script, this.#clicks);
    return poll(`${subject.name} to offer something to click`, control);
  }
}

/**
 * Runs in the page. Pixels alone cannot tell a result from a pressed button, so the corner changes
 * colour with the count of moves. An observer runs before the next frame: both are painted in it.
 */
function markResults(marks: number[]): void {
  const corner = document.body.appendChild(document.createElement("div"));
  corner.style.cssText = "position: absolute; inset: 0; width: 2px; height: 2px; z-index: 99999";
  const moves = () => document.querySelector("[data-moves]")?.getAttribute("data-moves");
  let [shown, results] = [moves(), 0];
  new MutationObserver(() => {
    if (moves() === shown) return;
    shown = moves();
    corner.style.background = `#${marks[results++ % marks.length]?.toString(16).padStart(6, "0")}`;
  }).observe(document.body, { subtree: true, childList: true, attributeFilter: ["data-moves"] });

  // The event's own time, so that a wait behind a busy page counts.
  const note = (click: Event) => {
    window.clickedAt = Date.now() - (performance.now() - click.timeStamp);
  };
  addEventListener("click", note, { capture: true });
}
