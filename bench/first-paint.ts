/** Opens a window as a player would, with no driver attached, and watches it appear. */
import { mkdtemp } from "node:fs/promises";
import { join } from "node:path";
import { poll } from "../tests/shared/poll";
import type { Desktop } from "../tests/window/desktop";
import type { Screen } from "../tests/window/screen";
import { EMPTY, type Subject } from "./subjects";

const BOOTSTRAP_BLUE = 0x0d6efd;

/** The window stays open until `processes` is stopped. */
export async function firstPaint(desktop: Desktop, screen: Screen, subject: Subject) {
  await poll("the last window to go", () => screen.colours().size === 1);
  desktop.env.HOTSEAT_DATA_DIR = await mkdtemp(join(desktop.folder, "data-"));

  const started = performance.now();
  const processes = await desktop.start(subject.binary, subject.args);
  const painted = () => {
    processes.assertRunning();
    return screen.showsAPage();
  };
  await poll(`${subject.name} to paint`, painted, { interval: 4 });
  const milliseconds = performance.now() - started;

  if (subject === EMPTY) {
    await poll("Bootstrap's blue in the empty window", () => screen.colours().has(BOOTSTRAP_BLUE));
  }
  return { processes, milliseconds };
}
