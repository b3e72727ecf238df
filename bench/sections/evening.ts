/** Whether the window's memory stays flat through a long evening of short games. */
import { App } from "../../tests/window/app";
import { proportionalSetSize } from "../processes";
import { type Row, ratioAtMost, type Section } from "../report";
import { Samples } from "../samples";
import { GAMES, type Playable } from "../subjects";

const LEAST = { moves: 2000, rematches: 100 };
/** Memory is read after every so many moves. */
const BATCH = 50;
/** Flat, but for the rise and fall between two collections of garbage. */
const MAX_RATIO = 1.05;
const SHORT_GAMES: Record<string, string> = {
  Pig: "pig --seed 1 --target 40",
  // The knights walk straight at each other, so a wall between them could make a game endless.
  Arena: "arena --seed 1 --size 6 --draw-after 10",
  Yahtzee: "yahtzee --seed 1 --rules three",
};

export const evening: Section = {
  name: "evening",
  title: `Memory (PSS) over ${LEAST.moves} moves and ${LEAST.rematches} rematches`,
  async measure() {
    const rows: Row[] = [];
    for (const game of GAMES) rows.push(await playOn(game));
    return rows;
  },
};

async function playOn({ name, binary, nextControl }: Playable): Promise<Row> {
  await using app = await App.launch({ binary, args: SHORT_GAMES[name]?.split(" ") ?? [] });
  await app.until("[data-moves]");
  await app.run(hurry);
  const sizes: number[] = [];
  let [moves, rematches] = [0, 0];
  for (; moves < LEAST.moves || rematches < LEAST.rematches; moves += BATCH) {
    rematches += await app.run<number>(`return (${play})(${nextControl}, ${BATCH});`);
    sizes.push(proportionalSetSize(app.processGroup));
  }
  // The first quarter fills the caches of code, fonts and pictures.
  const [early, late] = [quarter(sizes, 1), quarter(sizes, 3)];
  return {
    subject: `${name}, ${moves} moves and ${rematches} rematches`,
    figure: `${early.toFixed(0)} MiB, then ${late.toFixed(0)}`,
    verdict: ratioAtMost(MAX_RATIO, late, early),
  };
}

/** The median of one quarter of the sizes, counted from 0. */
function quarter(sizes: number[], index: number): number {
  const [samples, length] = [new Samples(), sizes.length / 4];
  for (const size of sizes.slice(index * length, (index + 1) * length)) samples.add(size);
  return samples.median;
}

/** Runs in the page. Speeds its clocks up, so that the pauses against slips take no time. */
function hurry(): void {
  const [now, later] = [performance.now.bind(performance), window.setTimeout];
  performance.now = () => 50 * now();
  // The driver's own time limit is a timer in the page too, and far longer than any pause.
  const sooner = (run: () => void, delay = 0) => later(run, delay < 10_000 ? delay / 50 : delay);
  Object.assign(window, { setTimeout: sooner });
}

/** Runs in the page. Makes so many moves, a frame or more apart, and counts the rematches. */
async function play(nextControl: Playable["nextControl"], moves: number): Promise<number> {
  let rematches = 0;
  for (let move = 0; move < moves; move++) {
    const rematch = document.querySelector('.ending [data-move="rematch"]');
    const before = document.querySelector<HTMLElement>("[data-moves]")?.dataset.moves;
    do {
      (rematch ?? nextControl(move))?.dispatchEvent(new MouseEvent("click", { bubbles: true }));
      do await new Promise(requestAnimationFrame);
      while (document.querySelector('[data-moves][aria-busy="true"]'));
    } while (document.querySelector(`[data-moves="${before}"]`));
    if (rematch) rematches++;
  }
  return rematches;
}
