/** Drives the app as a blind player would: sends real key presses, and reads what Orca says. */
import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { poll } from "../shared/poll";
import type { App, Launch } from "./app";
import type { Desktop } from "./desktop";
import { open } from "./open";
import { manageWindows, xdotool } from "./windows";

/** Python for `orca-customizations.py`. Without it, Orca writes its log only when it quits. */
const UNBUFFERED = "import orca.debug\norca.debug.debugFile.reconfigure(line_buffering=True)\n";
const LAUNCHERS = ["/usr/libexec/at-spi-bus-launcher", "/usr/lib/at-spi-bus-launcher"];

export class Listener {
  /** How many utterances Orca had made before the last key. `hears` skips them. */
  #heard = 0;

  static async open(flags: string | string[], launch: Launch = {}): Promise<Listener> {
    const app = await open(flags, { ...launch, before: startOrca });
    await manageWindows(app);
    return new Listener(app);
  }

  private constructor(readonly app: App) {}

  /** Waits until Orca has said all of these, in any order, since the last key. */
  async hears(...phrases: (string | RegExp)[]): Promise<string> {
    const said = () => speech(this.app.desktop).slice(this.#heard).join("\n");
    const has = (phrase: string | RegExp) =>
      typeof phrase === "string" ? said().includes(phrase) : phrase.test(said());
    await poll(`Orca to say ${phrases.join(" and ")}`, () => phrases.every(has), {
      interval: 50,
    }).catch((cause) => {
      throw new Error(`${cause.message}. It said:\n${said()}`);
    });
    return said();
  }

  /** Presses a key on the X keyboard, where Orca sees it first, and waits for what is to be said. */
  async press(key: string, ...phrases: (string | RegExp)[]): Promise<string> {
    // Wait until the app is idle, as a listening person would, or it may ignore the key.
    await this.app.hurryUntil('dialog, body:not(:has([aria-busy="true"]))');
    await this.app.rest();
    this.#heard = speech(this.app.desktop).length;
    xdotool(this.app, "key", key);
    return this.hears(...phrases);
  }

  /** Presses Tab until Orca names the control. */
  async tabTo(control: string): Promise<void> {
    for (let presses = 0; presses < 40; presses++) {
      await this.press("Tab", /^(?!tab\s*$).+/m);
      const name = () => {
        const focused = document.activeElement as HTMLInputElement;
        return focused.ariaLabel ?? (focused.labels?.[0] ?? focused).textContent ?? "";
      };
      if ((await this.app.run(name)).includes(control)) return void (await this.hears(control));
    }
    throw new Error(`Tab never reached ${control}`);
  }
}

function speech({ folder }: Desktop): string[] {
  const log = join(folder, "orca.log");
  const text = existsSync(log) ? readFileSync(log, "utf8") : "";
  const utterances = text.matchAll(/SPEECH OUTPUT: '(.*?)'(?: voice=\w+)? ?(?:\{|None|$)/gms);
  return Array.from(utterances, ([, words = ""]) => words.replace(/\s+/g, " "));
}

async function startOrca(desktop: Desktop): Promise<void> {
  const { env, folder } = desktop;
  // Disable the synthesiser, which would outlive the test. Orca logs its speech without one.
  env.SPEECHD_CMD = "/bin/false";
  delete env.NO_AT_BRIDGE;
  const settings = join(env.XDG_DATA_HOME ?? "", "orca");
  mkdirSync(settings);
  writeFileSync(join(settings, "orca-customizations.py"), UNBUFFERED);

  await desktop.start(LAUNCHERS.find(existsSync) ?? "at-spi-bus-launcher", [
    "--launch-immediately",
  ]);
  const ask = ["--print-reply", "--dest=org.a11y.Bus", "/org/a11y/bus", "org.a11y.Bus.GetAddress"];
  await poll("the accessibility bus", () => spawnSync("dbus-send", ask, { env }).status === 0);
  const orca = await desktop.start("orca", ["--debug-file", join(folder, "orca.log")]);
  await poll("Orca to start", () => {
    orca.assertRunning();
    return speech(desktop).length > 0;
  });
}
