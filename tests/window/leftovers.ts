/** What a player may find without having meant to make it. */
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "../shared/page";
import { cli, scratchFolder } from "../shared/play";

/** A data folder whose only game has scores that cannot be read. */
export function damagedFolder(): string {
  const dataDir = scratchFolder();
  cli(dataDir, "pig --seats Ann,Bob --dice 6,6,5", "r\nr\nr\nh\n");
  const file = join(dataDir, "hotseat.db");
  writeFileSync(file, readFileSync(file, "latin1").replaceAll("[17,0]", "{17,0}"), "latin1");
  return dataDir;
}

/** Solves today's puzzle before anyone has a name. A plain position stands in for the day's own. */
export async function earnANamelessStreak(app: Page): Promise<void> {
  await app.run(() => {
    const now = new Date();
    const day = Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / 86_400_000;
    const layout = { scores: [0, 0], seat: 1, turn_total: 2 };
    return window.__TAURI_INTERNALS__.invoke("try_puzzle", {
      person: "Player 1",
      today: day,
      kind: { kind: "daily", day },
      diagram: { game: "pig", options: { target: 10 }, layout, handicaps: [] },
      choice: "roll",
    });
  });
}
