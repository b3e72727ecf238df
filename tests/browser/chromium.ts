import { existsSync } from "node:fs";
import { mkdir, readdir } from "node:fs/promises";
import { join } from "node:path";
import { Builder, error, type WebElement } from "selenium-webdriver";
import type { ChromiumWebDriver } from "selenium-webdriver/chromium";
import { Page } from "../shared/page";
import { poll } from "../shared/poll";
import { freePort } from "../shared/ports";
import { ProcessGroup } from "../shared/process-group";

/** A name for loopback under which the browser does not trust the page. */
export const INSECURE_NAME = "insecure.test";

const FLAGS = [
  "--headless",
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-sync",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-features=PreloadTopChromeWebUI,WebUIOmniboxPopup,WebUIOmniboxAimPopup,InitialWebUI,SpareRendererForSitePerProcess",
  "--no-proxy-server",
  `--host-resolver-rules=MAP ${INSECURE_NAME} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`,
  // Chromium does not start as root with its sandbox.
  ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
];

type Point = { x: number; y: number };
export type Size = readonly [width: number, height: number];
export const PHONE: Size = [360, 640];
export const PHONE_SIDEWAYS: Size = [640, 360];
export const TABLET: Size = [768, 1024];
export const DESKTOP: Size = [1280, 720];

export interface Launch {
  /** Holds the profile and the downloads. A second launch in the same folder finds them there. */
  folder: string;
  size?: Size;
  /** A touch screen instead of a mouse. */
  touch?: boolean;
  language?: string;
  flags?: string[];
  preferences?: Record<string, unknown>;
}

/** The system's Chromium, driven in one tab at a time. */
export class Chromium extends Page {
  static async launch(launch: Launch): Promise<Chromium> {
    const { folder, language = "en", flags = [] } = launch;
    const downloads = join(folder, "downloads");
    await mkdir(downloads, { recursive: true });
    const env = { ...process.env, HOME: folder, TMPDIR: folder };
    const group = await ProcessGroup.start("chromedriver", [`--port=${await freePort()}`], env);
    try {
      const port = await group.address(/successfully on port (\d+)/);
      const driver = await new Builder()
        .disableEnvironmentOverrides()
        .usingServer(`http://127.0.0.1:${port}`)
        .withCapabilities({
          browserName: "chrome",
          "goog:loggingPrefs": { browser: "SEVERE" },
          "goog:chromeOptions": {
            args: [
              ...FLAGS,
              `--user-data-dir=${join(folder, "profile")}`,
              `--accept-lang=${language}`,
              ...flags,
            ],
            prefs: { "download.default_directory": downloads, ...launch.preferences },
          },
        })
        .build();
      const browser = new Chromium(
        driver as ChromiumWebDriver,
        group,
        downloads,
        launch.size ?? DESKTOP,
      );
      browser.touch = launch.touch ?? false;
      await browser.fitTab();
      return browser;
    } catch (cause) {
      await group.stop();
      throw cause;
    }
  }

  private readonly seenDownloads = new Set<string>();

  private constructor(
    override readonly driver: ChromiumWebDriver,
    private readonly group: ProcessGroup,
    private readonly downloads: string,
    private size: Size,
  ) {
    super(driver);
  }

  /** Ends every process at once, so that the browser has no chance to save on the way out. */
  kill(): Promise<void> {
    return this.group.kill();
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.kill();
  }

  /** Sends a command of the DevTools protocol to the current tab. */
  devTools<T = unknown>(command: string, parameters: object = {}): Promise<T> {
    return this.driver.sendAndGetDevToolsCommand(command, parameters) as Promise<T>;
  }

  /** Opens an empty tab and goes on in it. Returns a function that goes back to the one before. */
  async newTab(): Promise<() => Promise<void>> {
    const before = await this.driver.getWindowHandle();
    await this.driver.switchTo().newWindow("tab");
    await this.fitTab();
    return () => this.driver.switchTo().window(before);
  }

  async resize(width: number, height: number): Promise<void> {
    this.size = [width, height];
    await this.applySize();
    const fits = (size: Size) => innerWidth === size[0] && innerHeight === size[1];
    await this.until(() => this.run(fits, this.size), `the page to measure ${width} by ${height}`);
    await this.painted();
  }

  override async png(): Promise<string> {
    await this.painted();
    const fast = { optimizeForSpeed: true };
    return (await this.devTools<{ data: string }>("Page.captureScreenshot", fast)).data;
  }

  override async hit(element: WebElement): Promise<void> {
    if (!this.touch) return element.click();
    const middleIfFree = (target: Element) => {
      target.scrollIntoView({ block: "nearest", behavior: "instant" });
      const { left, top, width, height } = target.getBoundingClientRect();
      const [x, y] = [left + width / 2, top + height / 2];
      return target.contains(document.elementFromPoint(x, y)) && { x, y };
    };
    const point = await this.driver.executeScript<Point | false>(middleIfFree, element);
    if (!point) throw new error.ElementClickInterceptedError("a finger cannot reach it");
    await this.tap(point);
  }

  async tap(point: Point): Promise<void> {
    await this.devTools("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [point] });
    await this.devTools("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  }

  /** Presses a control that asks for files, and chooses these. */
  async upload(control: string, ...paths: string[]): Promise<void> {
    const input = 'input[type="file"]';
    // Soon after another, the app ignores a click as a double click, so we repeat it.
    await this.until(async () => {
      await this.click(control);
      return (await this.count(input)) > 0;
    }, `\`${control}\` to ask for files`);
    await this.driver.findElement({ css: input }).sendKeys(paths.join("\n"));
  }

  /** Waits for a download that it has not returned before, and returns its path. */
  async download(): Promise<string> {
    const isNew = (name: string) =>
      !this.seenDownloads.has(name) && !/^\.|\.crdownload$/.test(name);
    const name = await poll("a download", async () => {
      const found = (await readdir(this.downloads)).find(isNew);
      return found && !existsSync(join(this.downloads, `${found}.crdownload`)) && found;
    });
    this.seenDownloads.add(name);
    return join(this.downloads, name);
  }

  /** The errors logged since the last call: exceptions, failed requests and breaches of the policy. */
  async errors(): Promise<string[]> {
    return (await this.driver.manage().logs().get("browser")).map(({ message }) => message);
  }

  private async fitTab(): Promise<void> {
    // The dialog stays open, as it were, until `upload` has chosen.
    await this.devTools("Page.setInterceptFileChooserDialog", { enabled: true });
    await this.applySize();
  }

  private async applySize(): Promise<void> {
    const [width, height] = this.size;
    await this.devTools("Emulation.setTouchEmulationEnabled", { enabled: this.touch });
    const metrics = { width, height, deviceScaleFactor: 1, mobile: this.touch };
    await this.devTools("Emulation.setDeviceMetricsOverride", metrics);
  }
}
