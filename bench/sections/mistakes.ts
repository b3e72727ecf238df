import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { keptOffline } from "../../tests/browser/offline";
import { firstVisit } from "../first-visit";
import { cli } from "../programs";
import type { Row, Section } from "../report";

const OLD_GAMES = 100;
/** With the games a second that are wanted. */
const KINDS = [
  ["Pig", "pig", 50],
  ["Arena", "arena", 10],
  ["Arena's tournament", "arena --rules tournament --skills", 10],
  ["Yahtzee", "yahtzee", 50],
] as const;

export const mistakes: Section = {
  name: "mistakes",
  title: `Finding the mistakes of ${OLD_GAMES} old games in Chromium, with the solvers yet to load`,
  async measure() {
    const rows: Row[] = [];
    for (const [subject, flags, wanted] of KINDS) {
      const rate = OLD_GAMES / (await secondsToSearch(flags));
      const verdict = { comparison: "", target: `≥ ${wanted}`, met: rate >= wanted };
      rows.push({ subject, figure: `${rate.toFixed(0)} games a second`, verdict });
    }
    return rows;
  },
};

/** Writes the record of a game between two `medium` players, with Ann in the first one's seat. */
function oldGame(folder: string, flags: string, seed: number): string {
  const run = (line: string) => {
    const [program, ...args] = cli(line);
    const env = { ...process.env, HOTSEAT_DATA_DIR: join(folder, "games") };
    return JSON.parse(execFileSync(program, args, { env, encoding: "utf8" }));
  };
  const { id } = run(`${flags} --seats medium,medium --seed ${seed} --json`);
  const record = run(`export ${id}`);
  record.players[0] = { name: "Ann", badge: 1, assisted: false, earlier_wins: 0 };
  const path = join(folder, `${id}.hotseat`);
  writeFileSync(path, JSON.stringify(record));
  return path;
}

function secondsToSearch(flags: string): Promise<number> {
  return firstVisit(async (browser, host, folder) => {
    const files = Array.from({ length: OLD_GAMES }, (_, seed) => oldGame(folder, flags, seed));
    await browser.driver.get(`${host.url()}#history`);
    await keptOffline(browser);
    await browser.upload('[data-button="import"]', ...files);
    await browser.until(".entry");
    return (await browser.run(search)) / 1000;
  });
}

/** Runs in the page: from opening Practice until it has nothing left to look through. */
function search(): Promise<number> {
  const start = performance.now();
  location.hash = "practice";
  return new Promise((resolve) => {
    new MutationObserver(() => {
      if (document.querySelector('.figure-sheet[aria-busy="false"]'))
        resolve(performance.now() - start);
    }).observe(document.body, { subtree: true, childList: true, attributes: true });
  });
}
