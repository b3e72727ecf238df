import { mkdir, mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { ProcessGroup } from "../shared/process-group";
import { inTarget } from "../shared/target";

const BUS = fileURLToPath(new URL("bus.conf", import.meta.url));
const XDG_FOLDERS = {
  XDG_CACHE_HOME: "cache",
  XDG_CONFIG_HOME: "config",
  XDG_DATA_HOME: "share",
  XDG_RUNTIME_DIR: "run",
  XDG_STATE_HOME: "state",
};
/** These variables would connect a program to the developer's own desktop, or copy its look. */
const NOT_INHERITED = [
  "AT_SPI_BUS_ADDRESS",
  "DBUS_SESSION_BUS_ADDRESS",
  "GDK_DPI_SCALE",
  "GDK_SCALE",
  "GTK_THEME",
  "WAYLAND_DISPLAY",
  "XDG_CURRENT_DESKTOP",
];

export interface Screen {
  /** In pixels, as in `1920x1080`. */
  screen?: string | undefined;
  /** Keeps the screen's pixels in `Xvfb_screen0` in the desktop's folder. */
  framebuffer?: boolean | undefined;
}

/** A display, a session bus and user folders that nothing else shares. */
export class Desktop {
  readonly env: NodeJS.ProcessEnv = {
    ...process.env,
    GDK_BACKEND: "x11",
    // The bus has none of the services that these three would wait for.
    GIO_USE_VFS: "local",
    GSETTINGS_BACKEND: "memory",
    NO_AT_BRIDGE: "1",
    // GStreamer's list of its plugins, which it would otherwise make afresh on every desktop.
    GST_REGISTRY: inTarget("tmp/gstreamer.bin"),
  };
  readonly #groups: ProcessGroup[] = [];

  static async open(screen: Screen = {}): Promise<Desktop> {
    if (process.platform !== "linux") throw new Error("The window can be driven only on Linux");
    const desktop = new Desktop(await mkdtemp(join(tmpdir(), "hotseat-")));
    try {
      await desktop.#furnish(screen);
      return desktop;
    } catch (error) {
      await desktop.close();
      throw error;
    }
  }

  private constructor(readonly folder: string) {}

  async #furnish({ screen = "1920x1200", framebuffer }: Screen): Promise<void> {
    for (const name of NOT_INHERITED) delete this.env[name];
    for (const [name, folder] of Object.entries(XDG_FOLDERS)) {
      this.env[name] = await this.#newFolder(folder);
    }
    this.env.HOTSEAT_DATA_DIR = await this.#newFolder("data");

    const display = await this.start("Xvfb", [
      ...["-displayfd", "1", "-screen", "0", `${screen}x24`, "-nolisten", "tcp", "-noreset"],
      // Nothing here draws with OpenGL, and loading its emulator is most of the display's start.
      ...["-extension", "GLX"],
      ...(framebuffer ? ["-fbdir", this.folder, "-nocursor"] : []),
    ]);
    this.env.DISPLAY = `:${await display.address()}`;

    const address = `--address=unix:path=${join(this.folder, "bus")}`;
    const bus = await this.start("dbus-daemon", [
      `--config-file=${BUS}`,
      "--print-address",
      address,
    ]);
    this.env.DBUS_SESSION_BUS_ADDRESS = await bus.address();
  }

  async #newFolder(name: string): Promise<string> {
    const path = join(this.folder, name);
    await mkdir(path, { mode: 0o700 });
    return path;
  }

  /** Starts a program on this desktop. Closing the desktop stops it. */
  async start(program: string, args: string[] = []): Promise<ProcessGroup> {
    const group = await ProcessGroup.start(program, args, this.env);
    this.#groups.push(group);
    return group;
  }

  async close(): Promise<void> {
    for (const group of this.#groups.splice(0).reverse()) await group.stop();
    await rm(this.folder, { recursive: true, force: true, maxRetries: 5 });
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.close();
  }
}
