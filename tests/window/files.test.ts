/** The system's own file dialogs, and a dropped file. WebDriver cannot reach them, so X keys do. */
import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import {
  button,
  cli,
  click,
  dismiss,
  go,
  pick,
  playedFolder,
  ROLL,
  scratchFolder,
  setting,
} from "../shared/play";
import { poll } from "../shared/poll";
import { built } from "../shared/target";
import { Key } from "./app";
import { open } from "./open";
import { manageWindows, windowsNamed, xdotool } from "./windows";

const CHOOSER = "(Open|Save|Select) Files?";

/** A window that offers one file to be dragged, as a file manager would. Orca brings its GTK. */
const DRAG_SOURCE = `
import sys, gi
gi.require_versions({"Gdk": "3.0", "Gtk": "3.0"})
from gi.repository import Gdk, GLib, Gtk
handle = Gtk.Button(label="Drag me")
handle.drag_source_set(Gdk.ModifierType.BUTTON1_MASK, [], Gdk.DragAction.COPY)
handle.drag_source_add_uri_targets()
handle.connect("drag-data-get", lambda _, __, data, *rest: data.set_uris([GLib.filename_to_uri(sys.argv[1])]))
handle.connect("drag-data-get", lambda *_: print("asked for", flush=True))
window = Gtk.Window(title="Files", child=handle)
window.show_all()
Gtk.main()
`;

async function openManaged(launch = {}) {
  const app = await open([], launch);
  await manageWindows(app);
  return app;
}

/** Clicks a control that opens a file dialog, and gives it a path, or with none cancels it. */
async function answer(app, control, path?) {
  await app.click(control);
  const [chooser] = await poll("the file dialog", () => {
    const found = windowsNamed(app, CHOOSER);
    return found.length > 0 && found;
  });
  xdotool(app, "windowactivate", "--sync", chooser);
  if (path) {
    xdotool(app, "key", "ctrl+l", "ctrl+a");
    xdotool(app, "type", path);
  }
  // GTK drops a key that comes while it is still looking the path up.
  const closes = () => {
    if (xdotool(app, "getactivewindow").stdout.trim() === chooser)
      xdotool(app, "key", path ? "Return" : "Escape");
    return windowsNamed(app, CHOOSER).length === 0;
  };
  await poll("the file dialog to close", closes, { interval: 500 });
}

const written = (path) =>
  poll(path, () => (existsSync(path) && readFileSync(path, "utf8")) || false);

function recordFile(name = "a game.hotseat") {
  const dataDir = playedFolder();
  const [{ id }] = JSON.parse(cli(dataDir, "history --json"));
  const file = join(scratchFolder(), name);
  writeFileSync(file, cli(dataDir, `export ${id}`));
  return { file, id };
}

test("a game is exported through the dialog, unless that is cancelled", async () => {
  const [dataDir, folder] = [playedFolder(), scratchFolder()];
  const [{ id }] = JSON.parse(cli(dataDir, "history --json"));
  const app = await openManaged({ dataDir });
  await go(app, button("clock"), ".filters");
  await answer(app, button("export"));
  await answer(app, button("export"), join(folder, "my game.hotseat"));
  expect(await written(join(folder, "my game.hotseat"))).toBe(cli(dataDir, `export ${id}`));
  expect(
    (await app.texts("#announcer p")).filter((line) => line.includes("exported")),
  ).toHaveLength(1);
});

test.each([
  ["en_US", ","],
  ["ru_RU", ";"],
])(
  "on a system in %s, History and the console export a table as Excel reads it",
  async (locale, comma) => {
    const dataDir = playedFolder();
    cli(dataDir, "pig --seats Аня,=Боря --target 10 --dice 5,5", "r\nr\n");
    const app = await openManaged({ dataDir, env: { LANGUAGE: `${locale}:en` } });
    await go(app, button("clock"), ".filters");
    await pick(app, ".filters", "pig");
    await app.until(async () => (await app.count(".entry")) === 3);
    const file = join(scratchFolder(), "games.csv");
    await answer(app, button("table"), file);
    const plain = cli(dataDir, "history --csv --game pig");
    expect(plain).toMatch(/^id,.*\n.*,Аня,10,false,'=Боря,0,/);
    const table = `\ufeff${plain.replaceAll("\n", "\r\n").replaceAll(",", comma)}`;
    expect(await written(file)).toBe(table);

    const flags = ["history", "--game", "pig", "--csv", `${file}.too`];
    execFileSync(built("debug/hotseat-cli"), flags, { env: app.env });
    expect(await written(`${file}.too`)).toBe(table);
  },
);

test("a game is imported through the dialog, and a bad file is explained", async () => {
  const { file, id } = recordFile();
  const app = await openManaged();
  await go(app, button("clock"), ".filters");
  const bad = join(scratchFolder(), "notes.hotseat");
  writeFileSync(bad, "Buy milk");
  await answer(app, button("import"), bad);
  expect(await app.text("dialog p")).toMatch(/^notes.hotseat: This is not a Hotseat game/);
  await go(app, button("close"), "body:not(:has(dialog))");
  await answer(app, button("import"), file);
  expect(await app.text(".pig-total b")).toBe("7");
  expect(JSON.parse(cli(app.dataDir, "history --json")).map((game) => game.id)).toEqual([id]);
});

test("a backup is made in the settings, and restored with its games and settings", async () => {
  const [dataDir, file] = [playedFolder(), join(scratchFolder(), "all.hotseat-backup")];
  const app = await openManaged({ dataDir });
  await setting(app, "theme", "darkly");
  await go(app, button("settings"), ".backup");
  await answer(app, button("back-up"), file);
  expect(await app.text("dialog > p")).toContain("are in “all.hotseat-backup”");
  await app.close();

  const other = await openManaged();
  await go(other, button("settings"), ".backup");
  await answer(other, button("restore"), recordFile().file);
  expect(await other.text("dialog > p")).toContain("the record of one game, not a backup");
  await other.keys(Key.ESCAPE);
  await other.until(async () => (await other.count("dialog")) === 1, "the message to close");
  await answer(other, button("restore"), file);
  expect(await other.text("dialog > p")).toMatch(/^4 games were added\. Settings/);
  await other.until('html[data-theme="darkly"] .to-continue');
  expect(cli(other.dataDir, "history --json")).toBe(cli(dataDir, "history --json"));
});

test("quitting with unsaved moves asks first, and offers them as a record", async () => {
  const folder = scratchFolder();
  writeFileSync(join(folder, "in the way"), "");
  const app = await open("pig --dice 5,4", { dataDir: join(folder, "in the way", "data") });
  await manageWindows(app);
  await click(app, ROLL);
  await app.chord(Key.CONTROL, "q");
  expect(await app.text(".unsaved-games small")).toBe("1 move is not saved");
  await dismiss(app);

  await click(app, ROLL);
  await app.chord(Key.CONTROL, "q");
  expect(await app.text(".unsaved-games small")).toBe("2 moves are not saved");
  const file = join(folder, "rescued.hotseat");
  await answer(app, `dialog ${button("export")}`, file);
  expect(JSON.parse(await written(file)).moves).toEqual(["roll: 5", "roll: 4"]);
  // The window may be gone before WebDriver has heard of its click, so the X pointer makes it.
  await app.rest();
  const { x, y } = await app.aim("[data-confirm]");
  const [window] = windowsNamed(app, "Hotseat");
  xdotool(app, "mousemove", "--window", window, `${x}`, `${y}`, "click", "1");
  await poll("the window to close", () => windowsNamed(app, "Hotseat").length === 0);
});

test("an own theme is added through the dialog", async () => {
  const file = join(scratchFolder(), "Plum.min.css");
  writeFileSync(file, ":root { --bs-primary: #7a3ec2 }");
  const app = await openManaged();
  await go(app, button("settings"), ".gallery");
  await answer(app, ".theme-add", file);
  await app.click("[data-confirm]");
  await app.until('html[data-theme="own:Plum"]');
  expect(readdirSync(join(app.dataDir, "themes"))).toEqual(["Plum.css"]);
});

test("a record that is dropped on the window opens", async () => {
  const { file } = recordFile("партия #1.hotseat");
  const app = await openManaged();
  const files = await app.desktop.start("/usr/bin/python3", ["-c", DRAG_SOURCE, file]);
  const source = await poll("the file's window", () => windowsNamed(app, "Files")[0]);
  const [target] = windowsNamed(app, "Hotseat");
  xdotool(app, "windowmove", "--sync", source, "1700", "1000", "windowactivate", "--sync", source);
  xdotool(app, "mousemove", "--window", source, "20", "10", "mousedown", "1");
  // The hand keeps moving over the window until that has asked what is being dragged.
  let x = 200;
  await poll("the window to notice the drag", () => {
    xdotool(app, "mousemove", "--window", target, `${x++}`, "20");
    return files.stdout.includes("asked for");
  });
  xdotool(app, "mouseup", "1");
  expect(await app.text(".pig-total b")).toBe("7");
});
