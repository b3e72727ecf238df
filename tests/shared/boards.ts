/** Each kind of board in the middle of a game, for the tests that look at all of them. */
import type { Page } from "./page";
import {
  ATTACK,
  box,
  button,
  cell,
  cli,
  click,
  DEFEND,
  die,
  go,
  HOLD,
  hint,
  mapFile,
  type Open,
  ROLL,
  scratchFolder,
  setting,
} from "./play";

export const BOARDS: Record<string, (open: Open) => Promise<Page>> = {
  async pig(open) {
    const app = await open("pig --seats Ann,Bob --dice 6,5,1");
    await click(app, ROLL, HOLD, ROLL, ROLL);
    return app;
  },
  async map(open) {
    const app = await open("arena --seats Ann,Bob --seed 5 --any-deal");
    await app.click(".reach-switch");
    return app;
  },
  async battle(open) {
    const map = mapFile("1d.2.. ...... ...... ...... ...... ......");
    const app = await open(["arena", "--seats", "Ann,Bob", "--riposte", "--map", map]);
    await click(app, cell("c1"), DEFEND, ATTACK, DEFEND);
    return app;
  },
  async yahtzee(open) {
    const app = await open("yahtzee --seats Ann,Bob,Cy,Di,Ed,Flo --dice 2345633355");
    await click(app, ROLL, box("ones"), ROLL);
    await app.click(die(2));
    return app;
  },
  async coach(open) {
    const app = await open("pig --seats Ann,Bob --real-dice");
    await click(app, '[data-enter="6"]');
    await setting(app, "meter", "on");
    await hint(app);
    await app.until(".meter li");
    return app;
  },
  async review(open) {
    const dataDir = scratchFolder();
    cli(dataDir, "pig --seats easy,medium --seed 3 --json");
    const app = await open([], { dataDir });
    await go(app, button("clock"), ".filters");
    await go(app, button("review"), ".review");
    await go(app, ".decision", ".current");
    return app;
  },
};
