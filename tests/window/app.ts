import { mkdir, writeFile } from "node:fs/promises";
import { dirname, resolve } from "node:path";
import { By, error, Key, type WebDriver, type WebElement } from "selenium-webdriver";
import { Desktop, type Screen } from "./desktop";
import { drive } from "./driver";
import { poll } from "./poll";
import { built } from "./target";

export { Key };

export interface Launch extends Screen {
  args?: string[];
  /** A data folder that is kept when the app closes. By default the app gets a temporary one. */
  dataDir?: string;
  env?: Record<string, string>;
  binary?: string;
  /** Sets up whatever must be on the desktop before the app starts. */
  before?: (desktop: Desktop) => Promise<unknown>;
}

/** Errors worth a retry: the page may be between renders, or an animation may cover the element. */
const PASSING = [
  error.ElementClickInterceptedError,
  error.ElementNotInteractableError,
  error.NoSuchElementError,
  error.StaleElementReferenceError,
];

/** The built app on a desktop of its own, driven as a player would drive it. */
export class App {
  static async launch(launch: Launch = {}): Promise<App> {
    const binary = resolve(launch.binary || process.env.HOTSEAT_BINARY || built("debug/hotseat"));
    const desktop = await Desktop.open(launch);
    try {
      if (launch.dataDir) desktop.env.HOTSEAT_DATA_DIR = resolve(launch.dataDir);
      Object.assign(desktop.env, launch.env);
      await launch.before?.(desktop);
      const { driver, processGroup } = await drive(desktop, binary, launch.args ?? []);
      const app = new App(desktop, driver, processGroup);
      await app.until(() => app.run(() => !document.hidden), "the window to show");
      return app;
    } catch (cause) {
      await desktop.close();
      throw cause;
    }
  }

  private constructor(
    readonly desktop: Desktop,
    readonly driver: WebDriver,
    /** The id of the process group that has the app, WebKit's processes and the drivers. */
    readonly processGroup: number,
  ) {}

  /** The environment that puts another program on the app's desktop. */
  get env(): NodeJS.ProcessEnv {
    return this.desktop.env;
  }

  get dataDir(): string {
    return this.env.HOTSEAT_DATA_DIR ?? "";
  }

  /** Ends the app by a signal, so it has no chance to save on the way out. */
  close(): Promise<void> {
    return this.desktop.close();
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.close();
  }

  click(css: string): Promise<void> {
    return this.#use(css, "to take a click", (element) => element.click());
  }

  /** Replaces the text of a field by keys, so that the page gets the events of real typing. */
  async type(css: string, text: string): Promise<void> {
    await this.#use(css, "to take keys", (field) => field.sendKeys(Key.chord(Key.CONTROL, "a")));
    await this.#use(css, "to take keys", (field) => field.sendKeys(text || Key.BACK_SPACE));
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

  /** Resizes the window so that the page inside its frame has exactly this size. */
  async resize(width: number, height: number): Promise<void> {
    const size = () => this.run(() => ({ width: innerWidth, height: innerHeight }));
    const frame = this.driver.manage().window();
    const [outer, inner] = [await frame.getRect(), await size()];
    if (inner.width === width && inner.height === height) return;
    await frame.setRect({
      width: width + outer.width - inner.width,
      height: height + outer.height - inner.height,
    });
    await this.until(async () => {
      const now = await size();
      return now.width === width && now.height === height;
    }, `the page to measure ${width} by ${height}`);
    await this.#painted();
  }

  /** A screenshot of the page, in Base64. */
  async png(): Promise<string> {
    await this.#painted();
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
    await this.#painted();
    await this.until(async () => !(await this.run(moving)), "motion to end");
  }

  #painted(): Promise<void> {
    return this.run(async () => {
      await document.fonts.ready;
      await new Promise(requestAnimationFrame);
      await new Promise(requestAnimationFrame);
    });
  }

  async #use(css: string, purpose: string, act: (element: WebElement) => Promise<void>) {
    const attempt = async () => {
      await act(await this.driver.findElement(By.css(css)));
      return true;
    };
    const passing = (thrown: unknown) => PASSING.some((kind) => thrown instanceof kind);
    await poll(`\`${css}\` ${purpose}`, attempt, { passing });
  }
}
