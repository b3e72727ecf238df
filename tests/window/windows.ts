/** The windows on a desktop, as X sees them. */
import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { poll } from "../shared/poll";
import type { Desktop } from "./desktop";

type Place = Pick<Desktop, "env">;

export function xdotool({ env }: Place, ...args: string[]) {
  return spawnSync("xdotool", args, { env, encoding: "utf8", timeout: 20_000 });
}

/** The ids of the visible windows with this title. */
export function windowsNamed(place: Place, title: string): string[] {
  const search = ["search", "--onlyvisible", "--name", `^${title}$`];
  return xdotool(place, ...search)
    .stdout.split("\n")
    .filter(Boolean);
}

/** Starts a window manager, without which no window can fill the screen. */
export async function manageWindows(app: Place & { desktop: Desktop }): Promise<void> {
  await app.desktop.start("openbox");
  const [window = ""] = await poll("the window to be managed", () => {
    const managed = windowsNamed(app, "Hotseat");
    return xdotool(app, "get_desktop_for_window", managed[0] ?? "").status === 0 && managed;
  });
  xdotool(app, "windowactivate", "--sync", window);
}

const TWO_OUTPUTS = `
Section "ServerFlags"
  Option "AutoAddDevices" "false"
  Option "AutoAddGPU" "false"
EndSection
Section "Device"
  Identifier "card"
  Driver "dummy"
  VideoRam 65536
EndSection`;

/** Moves the desktop to a display with 1024 by 768 on the left, and 2048 by 1200 on the right. */
export async function twoMonitors(desktop: Desktop): Promise<void> {
  // Xvfb has only one output. Xorg's dummy driver has several.
  const config = join(desktop.folder, "xorg.conf");
  writeFileSync(config, TWO_OUTPUTS);
  const server = ["/usr/lib/xorg/Xorg", "/usr/libexec/Xorg", "/usr/lib/Xorg"].find(existsSync);
  const display = await desktop.start(server ?? "Xorg", [
    ...["-config", config, "-logfile", join(desktop.folder, "xorg.log")],
    ...["-displayfd", "1", "-nolisten", "tcp", "-noreset"],
  ]);
  desktop.env.DISPLAY = `:${await display.address()}`;
  for (const line of [
    "--newmode large 160 2048 2056 2088 2128 1200 1203 1209 1235",
    "--addmode DUMMY1 large",
    "--output DUMMY0 --primary --mode 1024x768 --output DUMMY1 --mode large --right-of DUMMY0",
    // The server notices that the second monitor is connected only when it is queried.
    "--query",
  ]) {
    execFileSync("xrandr", line.split(" "), { env: desktop.env });
  }
}
