import { mkdir, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import { Key, type WebDriver } from "selenium-webdriver";
import { SETTLING_MS } from "../../ui/widgets/press-guard";
import { INSTALL_CLOCK } from "./clock";
import { appears, isStill, type Point, pass, spotOf } from "./in-page";
import { PATIENCE_MS, poll } from "./poll";

export type Size = readonly [width: number, height: number];

type Condition = string | (() => Promise<boolean>);

/** The time before each press: the longest gap that Hotseat can take for a double click. */
const REST_MS = SETTLING_MS;

const PAGE_LEFT = /document (was )?unloaded|target navigated|execution context/i;

/**
 * Hotseat's page, in the window or in a browser, driven as a player would drive it. A click or a
 * key is sent once, as real input. Whatever has to be waited for is waited for before it.
 */
export abstract class Page {
  /** Whether `click` is a finger's tap. */
  touch = false;
  /** How many milliseconds a wait may take before it fails. */
  patience = PATIENCE_MS;

  protected constructor(readonly driver: WebDriver) {}

  /** Makes the page exactly this size. */
  abstract resize(width: number, height: number): Promise<void>;

  /** Chooses an option, by its position, in the list of a drop-down that has just been opened. */
  abstract chooseFromList(position: number): Promise<void>;

  /** Until the page is loaded again, its pauses and animations take no real time. */
  skipPauses(): Promise<void> {
    return this.run(INSTALL_CLOCK);
  }

  /** Lets this much of the page's time go by. By default it is a person's rest between two presses. */
  rest(milliseconds = REST_MS): Promise<void> {
    return this.run(pass, milliseconds);
  }

  async click(css: string): Promise<void> {
    await this.clickAt(await this.aim(css, REST_MS));
  }

  /** Waits until the first match stands still and uncovered, and gives its middle. */
  async aim(css: string, rest = 0): Promise<Point> {
    const script = `const [css, rest] = arguments;
      if (!(await (${appears})(css, false))) return "missing";
      await (${pass})(rest);
      return (${spotOf})(css);`;
    let obstacle = "";
    const look = async () => {
      const spot = await this.run<Point | string>(script, css, rest);
      if (typeof spot !== "string") return spot;
      obstacle = spot;
      return false;
    };
    return this.wait(() => `\`${css}\` to take a click: it is ${obstacle}`, look);
  }

  /** Clicks at once, on whatever is there. */
  clickAt(point: Point): Promise<void> {
    return this.driver
      .actions({ async: true })
      .move({ ...point, duration: 0 })
      .click()
      .perform();
  }

  /** Clicks a field and replaces its text by keys, so that the page gets the events of real typing. */
  async type(css: string, text: string): Promise<void> {
    await this.click(css);
    await this.until(`:is(${css}):focus`);
    await this.chord(Key.CONTROL, "a");
    await this.keys(text || Key.BACK_SPACE);
  }

  /** Presses keys, one after the other, on whatever has the focus. */
  async keys(...keys: string[]): Promise<void> {
    await this.rest();
    await this.keysAtOnce(...keys);
  }

  /** The same with no rest before it. */
  keysAtOnce(...keys: string[]): Promise<void> {
    return this.driver
      .actions({ async: true })
      .sendKeys(...keys)
      .perform();
  }

  async chord(modifier: string | string[], key: string): Promise<void> {
    const held = [modifier].flat();
    const actions = this.driver.actions({ async: true });
    for (const down of held) actions.keyDown(down);
    actions.sendKeys(key);
    for (const up of held.reverse()) actions.keyUp(up);
    await this.rest();
    await actions.perform();
  }

  /** Waits for a match and returns its text, as `texts` does. */
  text(css: string): Promise<string> {
    return this.wait(`\`${css}\` to appear`, async () => (await this.texts(css))[0]);
  }

  /** The text of each match as it is laid out now, with every run of white space as one space. */
  texts(css: string): Promise<string[]> {
    return this.run(
      (selector) =>
        [...document.querySelectorAll(selector)]
          // biome-ignore lint/performance/useDomNodeTextContent: tests ask what a player can read
          .map((match) => (match instanceof HTMLElement ? match.innerText : match.textContent))
          .map((text) => (text ?? "").replace(/\s+/g, " ").trim()),
      css,
    );
  }

  count(css: string): Promise<number> {
    return this.run((selector) => document.querySelectorAll(selector).length, css);
  }

  /** Waits for a match and returns its attribute, or `null` if it has none of that name. */
  async attribute(css: string, name: string): Promise<string | null> {
    const read = (selector: string, attribute: string) => {
      const match = document.querySelector(selector);
      return match && { value: match.getAttribute(attribute) };
    };
    return (await this.wait(`\`${css}\` to appear`, () => this.run(read, css, name))).value;
  }

  /**
   * Runs a function in the page and awaits its result. The function is sent as source text, so it
   * can use its arguments but no variable of the caller. A string is the body of an async function.
   */
  run<A extends unknown[], T>(script: (...args: A) => T, ...args: A): Promise<Awaited<T>>;
  run<T = unknown>(script: string, ...args: unknown[]): Promise<T>;
  run(script: string | ((...args: unknown[]) => unknown), ...args: unknown[]): Promise<unknown> {
    const source = typeof script === "string" ? `async function () { ${script}\n}` : script;
    // tsx wraps each named function in a call of its own `__name`, which the page lacks.
    const body = `const __name = (named) => named; return (${source})(...arguments);`;
    return this.execute(body, args);
  }

  /** Waits until a selector has a match, or a condition holds. */
  until(condition: Condition, description?: string): Promise<void> {
    return this.waitFor(condition, false, description);
  }

  /** The same for what comes only after a pause of Hotseat's, such as the computer's moves. */
  hurryUntil(condition: Condition, description?: string): Promise<void> {
    return this.waitFor(condition, true, description);
  }

  /** A screenshot of the page, in Base64. */
  async png(): Promise<string> {
    await this.painted();
    return this.driver.takeScreenshot();
  }

  async screenshot(path: string): Promise<void> {
    await mkdir(dirname(path), { recursive: true });
    await writeFile(path, await this.png(), "base64");
  }

  /** Waits for all motion to end. */
  async still(): Promise<void> {
    await this.wait("motion to end", () => this.run(isStill));
  }

  /** Runs the body of a function in the page. */
  protected execute(body: string, args: unknown[]): Promise<unknown> {
    return this.driver.executeScript(body, ...args);
  }

  protected painted(): Promise<void> {
    return this.run(async () => {
      await document.fonts.ready;
      await new Promise(requestAnimationFrame);
      await new Promise(requestAnimationFrame);
    });
  }

  private async waitFor(condition: Condition, hurries: boolean, description?: string) {
    const isCss = typeof condition === "string";
    const look = async () => {
      if (isCss) return this.run(appears, condition, hurries);
      const holds = await condition();
      if (!holds && hurries) await this.run(() => window.testClock?.hurry());
      return holds;
    };
    await this.wait(description ?? (isCss ? `\`${condition}\` to appear` : `${condition}`), look);
  }

  private wait<T>(
    description: string | (() => string),
    look: () => Promise<T | false | null | undefined>,
  ): Promise<T> {
    // A script that is waiting in the page fails if another page is loaded meanwhile.
    const passing = (thrown: unknown) => PAGE_LEFT.test(`${thrown}`);
    return poll(description, look, { timeout: this.patience, passing });
  }
}
