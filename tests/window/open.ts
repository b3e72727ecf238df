import { onTestFinished } from "vitest";
import type { Timing } from "../shared/play";
import { App, type Launch } from "./app";

/** Opens the app with flags, such as `pig --dice 5,1`, until the test ends. */
export async function open(
  flags: string | string[] = [],
  launch: Launch & Timing = {},
): Promise<App> {
  const args = typeof flags === "string" ? flags.split(" ") : flags;
  const app = await App.launch({ ...launch, args });
  onTestFinished(() => app.close());
  await app.until(".home, .table-screen, .page");
  if (!launch.realTime) await app.skipPauses();
  return app;
}
