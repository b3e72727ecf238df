import { resolve } from "node:path";
import { Key, type WebDriver } from "selenium-webdriver";
import { Page } from "../shared/page";
import { built } from "../shared/target";
import { Desktop, type Screen } from "./desktop";
import { drive } from "./driver";
import { xdotool } from "./windows";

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

/** The built app on a desktop of its own. */
export class App extends Page {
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
    driver: WebDriver,
    /** The id of the process group that has the app, WebKit's processes and the drivers. */
    readonly processGroup: number,
  ) {
    super(driver);
  }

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

  /** The list is a window of GTK's own, which only the X keyboard reaches. */
  async chooseFromList(position: number): Promise<void> {
    xdotool(this, "key", "Home", ...Array(position).fill("Down"), "Return");
  }

  /** WebKit takes a screenshot at its next paint, so a speck too faint to show keeps it painting. */
  override async png(): Promise<string> {
    await this.run(() => {
      const speck = document.body.appendChild(document.createElement("div"));
      speck.id = "speck";
      speck.style.cssText = "position: fixed; inset: 0; width: 1px; height: 1px; opacity: 0.01";
      speck.animate({ background: ["#00000001", "#ffffff04"] }, { duration: 50, iterations: 1e9 });
    });
    try {
      return await super.png();
    } finally {
      await this.run(() => document.querySelector("#speck")?.remove());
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
    await this.painted();
  }
}
