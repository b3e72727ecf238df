import { existsSync } from "node:fs";
import { mkdir, readdir, rm } from "node:fs/promises";
import { join } from "node:path";
import { Builder, Key } from "selenium-webdriver";
import type { ChromiumWebDriver } from "selenium-webdriver/chromium";
import type { Point } from "../shared/in-page";
import { Page, type Size } from "../shared/page";
import { poll } from "../shared/poll";
import { freePort } from "../shared/ports";
import { ProcessGroup } from "../shared/process-group";

/** A name for loopback under which the browser does not trust the page. */
export const INSECURE_NAME = "insecure.test";

const FLAGS = [
  "--headless",
  "--disable-gpu",
  "--in-process-gpu",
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

export const PHONE: Size = [360, 640];
export const PHONE_SIDEWAYS: Size = [640, 360];
export const TABLET: Size = [768, 1024];
export const DESKTOP: Size = [1280, 720];

/** What DevTools answers to a script. */
interface Evaluated {
  result: { value?: unknown; description?: string };
  exceptionDetails?: object;
}

export interface Device {
  size?: Size;
  /** A touch screen instead of a mouse. */
  touch?: boolean;
}

export interface Launch extends Device {
  /** Holds the profile and the downloads. A second launch in the same folder finds them there. */
  folder: string;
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
      const browser = new Chromium(driver as ChromiumWebDriver, group, downloads, launch);
      await browser.fitTab();
      return browser;
    } catch (cause) {
      await group.stop();
      throw cause;
    }
  }

  private readonly seenDownloads = new Set<string>();
  private size: Size;

  private constructor(
    override readonly driver: ChromiumWebDriver,
    private readonly group: ProcessGroup,
    private readonly downloads: string,
    { size = DESKTOP, touch = false }: Device,
  ) {
    super(driver);
    this.size = size;
    this.touch = touch;
  }

  /** Goes on as if just launched, in one empty tab, but with what the sites have stored. */
  async afresh(device: Device): Promise<Chromium> {
    const { driver, group, downloads } = this;
    const next = new Chromium(driver, group, downloads, device);
    const oldTabs = await driver.getAllWindowHandles();
    await next.newTab();
    for (const targetId of oldTabs) await next.devTools("Target.closeTarget", { targetId });
    await next.devTools("Browser.resetPermissions");
    await next.errors();
    for (const name of await readdir(downloads)) await rm(join(downloads, name));
    return next;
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

  /**
   * Opens an empty tab and goes on in it. Returns a function that goes back to the one before, which
   * stays in view if the new one is in a window of its own.
   */
  async newTab(kind: "tab" | "window" = "tab"): Promise<() => Promise<void>> {
    const before = await this.driver.getWindowHandle();
    await this.driver.switchTo().newWindow(kind);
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

  chooseFromList(position: number): Promise<void> {
    return this.keysAtOnce(Key.HOME, ...Array(position).fill(Key.ARROW_DOWN), Key.ENTER);
  }

  override async clickAt(point: Point): Promise<void> {
    if (!this.touch) return super.clickAt(point);
    await this.devTools("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [point] });
    await this.devTools("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  }

  /** Presses a control that asks for files, and chooses these. */
  async upload(control: string, ...paths: string[]): Promise<void> {
    const input = 'input[type="file"]';
    await this.click(control);
    await this.until(input, `\`${control}\` to ask for files`);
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

  /** WebDriver's own way wraps each script in a large one, which takes several times as long. */
  protected override async execute(body: string, args: unknown[]): Promise<unknown> {
    const { result, exceptionDetails } = await this.devTools<Evaluated>("Runtime.evaluate", {
      expression: `(function () { ${body} })(...${JSON.stringify(args)})`,
      awaitPromise: true,
      returnByValue: true,
    });
    if (exceptionDetails) throw new Error(result.description);
    return result.value ?? null;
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
