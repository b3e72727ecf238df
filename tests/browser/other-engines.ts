/** Firefox and WebKit, for the tests that are about saving. Chromium has all the others. */
import { existsSync, readdirSync } from "node:fs";
import { Builder } from "selenium-webdriver";
import { onTestFinished } from "vitest";
import { Page } from "../shared/page";
import { scratchFolder } from "../shared/play";
import { freePort } from "../shared/ports";
import { ProcessGroup } from "../shared/process-group";
import { inTarget } from "../shared/target";
import { Desktop } from "../window/desktop";
import { drive } from "../window/driver";

/** Firefox would otherwise call on its maker's servers. */
const FIREFOX_OFFLINE = {
  "network.dns.disabled": true,
  "network.proxy.type": 0,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
};

/** The small browser that comes with WebKitGTK, which has Safari's engine. */
export function miniBrowser(): string {
  const folders = ["lib", "libexec", ...readdirSync("/usr/lib").map((name) => `lib/${name}`)];
  const places = folders.map((folder) => `/usr/${folder}/webkit2gtk-4.1/MiniBrowser`);
  return places.find((place) => existsSync(place)) ?? "MiniBrowser";
}

export class OtherEngine extends Page {
  static async firefox(): Promise<OtherEngine> {
    const [own, folder] = [inTarget("geckodriver/bin/geckodriver"), scratchFolder()];
    const flags = [`--port=${await freePort()}`, `--websocket-port=${await freePort()}`];
    const env = { ...process.env, HOME: folder, TMPDIR: folder };
    const group = await ProcessGroup.start(existsSync(own) ? own : "geckodriver", flags, env);
    onTestFinished(() => group.kill());
    const driver = await new Builder()
      .disableEnvironmentOverrides()
      .usingServer(`http://${await group.address(/Listening on (\S+)/)}`)
      .withCapabilities({
        browserName: "firefox",
        "moz:firefoxOptions": { args: ["-headless"], prefs: FIREFOX_OFFLINE },
      })
      .build();
    return new OtherEngine(driver);
  }

  static async webKit(): Promise<OtherEngine> {
    const desktop = await Desktop.open();
    onTestFinished(() => desktop.close());
    return new OtherEngine((await drive(desktop, miniBrowser(), ["--automation"])).driver);
  }

  async resize(width: number, height: number): Promise<void> {
    await this.driver.manage().window().setRect({ width, height });
  }

  chooseFromList(): Promise<void> {
    throw new Error("Only the window and Chromium can open a drop-down");
  }
}
