/** The windows on a desktop, as X sees them. */
import { spawnSync } from "node:child_process";
import type { App } from "./app";
import { poll } from "./poll";

type Place = Pick<App, "env">;

export function xdotool({ env }: Place, ...args: string[]) {
  return spawnSync("xdotool", args, { env, encoding: "utf8", timeout: 20_000 });
}

/** The ids of those that show. */
export function windowsNamed(place: Place, title: string): string[] {
  const search = ["search", "--onlyvisible", "--name", `^${title}$`];
  return xdotool(place, ...search)
    .stdout.split("\n")
    .filter(Boolean);
}

/** Starts a window manager, without which no window can fill the screen. */
export async function manageWindows(app: App): Promise<void> {
  await app.desktop.start("openbox");
  const [window = ""] = await poll("the window to be managed", () => {
    const managed = windowsNamed(app, "Hotseat");
    return xdotool(app, "get_desktop_for_window", managed[0] ?? "").status === 0 && managed;
  });
  xdotool(app, "windowactivate", "--sync", window);
}
