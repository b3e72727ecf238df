import { mkdir, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import { By, error, Key, type WebDriver, type WebElement } from "selenium-webdriver";
import { poll } from "./poll";

/** Errors worth a retry: the page may be between renders, or an animation may cover the element. */
const PASSING = [
  error.ElementClickInterceptedError,
  error.ElementNotInteractableError,
  error.NoSuchElementError,
  error.StaleElementReferenceError,
];

/** Hotseat's page, in the window or in a browser, driven as a player would drive it. */
export abstract class Page {
  /** Whether `click` is a finger's tap. */
  touch = false;

  protected constructor(readonly driver: WebDriver) {}

  /** Makes the page exactly this size. */
  abstract resize(width: number, height: number): Promise<void>;

  click(css: string): Promise<void> {
    return this.use(css, "to take a click", (element) => this.hit(element));
  }

  /** Clicks or taps once. Rejects if the element is hidden or covered. */
  hit(element: WebElement): Promise<void> {
    return element.click();
  }

  /** Replaces the text of a field by keys, so that the page gets the events of real typing. */
  async type(css: string, text: string): Promise<void> {
    await this.use(css, "to take keys", (field) => field.sendKeys(Key.chord(Key.CONTROL, "a")));
    await this.use(css, "to take keys", (field) => field.sendKeys(text || Key.BACK_SPACE));
  }

  /** Presses keys, one after the other, on whatever has the focus. */
  keys(...keys: string[]): Promise<void> {
    return this.driver
      .actions()
      .sendKeys(...keys)
      .perform();
  }

  chord(modifier: string | string[], key: string): Promise<void> {
    const held = [modifier].flat();
    const actions = this.driver.actions();
    for (const down of held) actions.keyDown(down);
    actions.sendKeys(key);
    for (const up of held.reverse()) actions.keyUp(up);
    return actions.perform();
  }

  /** Waits for a match and returns its text, as `texts` does. */
  text(css: string): Promise<string> {
    return poll(`\`${css}\` to appear`, async () => (await this.texts(css))[0]);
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
    return (await poll(`\`${css}\` to appear`, () => this.run(read, css, name))).value;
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
    return this.driver.executeScript(body, ...args);
  }

  /** Waits until a selector has a match, or a condition holds. */
  async until(condition: string | (() => Promise<boolean>), description?: string): Promise<void> {
    if (typeof condition === "string") {
      const appeared = async () => (await this.count(condition)) > 0;
      await poll(description ?? `\`${condition}\` to appear`, appeared);
    } else {
      await poll(description ?? `${condition}`, condition);
    }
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
    const moving = () =>
      document.getAnimations().length > 0 || !!document.querySelector("[data-counting]");
    // Some motion starts only after the move has been painted.
    await this.painted();
    await this.until(async () => !(await this.run(moving)), "motion to end");
  }

  protected painted(): Promise<void> {
    return this.run(async () => {
      await document.fonts.ready;
      await new Promise(requestAnimationFrame);
      await new Promise(requestAnimationFrame);
    });
  }

  protected async use(css: string, purpose: string, act: (element: WebElement) => Promise<void>) {
    const attempt = async () => {
      await act(await this.driver.findElement(By.css(css)));
      return true;
    };
    const passing = (thrown: unknown) => PASSING.some((kind) => thrown instanceof kind);
    await poll(`\`${css}\` ${purpose}`, attempt, { passing });
  }
}
