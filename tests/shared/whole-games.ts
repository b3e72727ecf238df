/** A whole game of each kind. The window plays them by clicks, and a phone by taps. */
import { expect, test } from "vitest";
import { FULL } from "./full";
import {
  ATTACK,
  box,
  cell,
  click,
  DEFEND,
  die,
  HOLD,
  mapFile,
  moves,
  type Open,
  press,
  REMATCH,
  ROLL,
  ready,
  row,
  SWING,
} from "./play";

const rolls = (count: number): string[] => Array(count).fill(ROLL);

/**
 * Declares tests that sit through every pause and animation, which all others skip. The tournament
 * has the most kinds of those in the fewest moves.
 */
export function playInRealTime(open: Open): void {
  const games = { wholeTournament, ...(FULL && { wholePig, wholeArena, wholeYahtzee }) };
  test.each(Object.entries(games))("in real time: %s", (_, play) =>
    play((flags) => open(flags, { realTime: true })),
  );
}

export async function wholePig(open: Open): Promise<void> {
  const dice = ["6665", "55555", "51", "46", "6".repeat(12), "2", "1", "5"].join("");
  const app = await open(`pig --dice ${dice}`);
  const scores = () => app.texts(".pig-score");
  expect(await scores()).toEqual(["0", "0"]);
  expect(await app.text(".turn-tab")).toBe("Player 1’s turn");
  expect(await app.text(ROLL)).toBe("Roll dice");
  expect(await app.attribute(HOLD, "aria-disabled")).toBe("true");

  await click(app, ...rolls(4), HOLD, ...rolls(5), HOLD, ROLL);
  expect(await app.text('[data-seat="1"] .pig-note')).toBe("+5 at risk");
  await click(app, ROLL);
  expect(await scores()).toEqual(["23", "25"]);
  expect(await app.text(".turn-tab")).toBe("Player 2’s turn");
  expect(await app.attribute(".pig-die", "data-face")).toBe("1");
  expect(await app.text(".pig-news")).toBe("Player 1 rolls a 1 and loses 5 points.");

  await click(app, ROLL, ROLL, HOLD);
  expect(await scores()).toEqual(["23", "35"]);
  await click(app, ...rolls(13), HOLD, ROLL, ROLL);
  expect(await scores()).toEqual(["102", "35"]);
  expect(await app.text(".ending h2")).toBe("Player 1 wins!");
  expect(await app.texts(".tally b")).toEqual(["1", "0"]);

  const played = await moves(app);
  // On a phone the ending takes the place of the buttons.
  if (!app.touch) await app.click(ROLL);
  await app.keys("r", "h", " ");
  await ready(app);
  expect(await moves(app)).toBe(played);

  await click(app, REMATCH);
  expect(await scores()).toEqual(["0", "0"]);
  expect(await app.text(".turn-tab.player-2")).toBe("Player 2’s turn");
  expect(await app.attribute(".pig-die", "data-face")).toBe("");
  expect(await app.count(".log li, .ending")).toBe(0);
}

export async function wholeArena(open: Open): Promise<void> {
  const map = mapFile("1ad... ...... #..... ...... .....b .....2");
  const app = await open(["arena", "--map", map, "--seats", "Ann,Bob"]);
  expect(await app.count(".cell.reachable")).toBe(4);
  await app.click(cell("b2"));
  await ready(app);
  expect(await moves(app)).toBe(0);

  if (app.touch) await app.click(cell("d1"));
  else {
    await app.driver
      .actions()
      .move({ origin: await app.driver.findElement({ css: cell("d1") }) })
      .perform();
  }
  await app.until(".on-path");
  expect(await app.count(".on-path")).toBe(3);
  expect(await app.text(".route")).toMatch(/^You will hold the hammer \(30\)\./);
  expect(await moves(app)).toBe(0);

  await press(app, () => app.click(cell("d1")));
  await click(app, cell("f4"));
  expect(await app.texts(".held")).toEqual(
    app.touch ? ["30 damage", "20 damage"] : ["Hammer 30 damage", "Sword 20 damage"],
  );
  expect(await app.attribute(cell("c1"), "aria-label")).toMatch(/^c1, Spear, 16 damage/);
  await click(app, cell("d4"), cell("e4"));
  expect(await app.text(".turn-tab")).toBe("Bob’s turn");

  await click(app, DEFEND, ATTACK, ATTACK, ATTACK);
  expect(await app.texts(".life b")).toEqual(["80", "55"]);
  await click(app, ATTACK, ATTACK, ATTACK, ATTACK);
  expect(await app.texts(".life b")).toEqual(["40", "0"]);
  expect(await app.text(".ending h2")).toBe("Ann wins!");
}

export async function wholeTournament(open: Open): Promise<void> {
  const map = mapFile("1d.... ...... ...... ...... ...... ....b2");
  const flags = "arena --rules tournament --rounds 3 --seats Ann,Bob --dice 2,4,6".split(" ");
  const app = await open([...flags, "--map", map]);
  const countdown = () => app.texts(".race > :first-child, .race .name");
  expect(await app.count('[data-steps="0"]')).toBe(4);
  expect(await countdown()).toEqual(["3 rounds to the trumpet", "Ann"]);

  await click(app, cell("b1"), cell("d6"));
  expect(await countdown()).toEqual(["2 rounds to the trumpet", "Bob"]);
  await click(app, cell("a1"), cell("d5"), cell("a2"));
  expect(await countdown()).toEqual(["Last round, then the trumpet", "Bob"]);
  expect(await app.attribute(cell("d4"), "aria-label")).toBe(
    "d4, the middle, You will hold the sword (20). Then the trumpet sounds, and Bob strikes first.",
  );
  await click(app, cell("d4"));
  expect(await app.text(".herald .sheet")).toBe("Bob was nearer, and strikes first!");
  expect(await app.text(".turn-tab")).toBe("Bob’s turn");
  expect(await app.text(`${ATTACK} small`)).toBe("20 damage, for sure");
  expect(await app.text(`${SWING} small`)).toBe("40 damage on a 4, 5, or 6 (50%)");

  await click(app, SWING);
  expect(await app.text(".herald .sheet")).toBe("Bob swings and misses!");
  await click(app, DEFEND, SWING);
  expect(await app.texts(".life b")).toEqual(["60", "100"]);
  expect(await app.attribute(DEFEND, "aria-disabled")).toBe("true");
  await click(app, SWING);
  expect(await app.text(".herald .sheet")).toBe("Ann lands a fourfold blow for 120!");
  expect(await app.text(".ending h2")).toBe("Ann wins!");
}

export async function wholeYahtzee(open: Open): Promise<void> {
  const turns = [
    ["44444", "fours"],
    ["44444", "large-straight"],
    ["66661", "sixes"],
    ["55551", "fives"],
    ["23456", "ones"],
    ["22134", "twos"],
    ["33312", "threes"],
    ["33345", "three-of-a-kind"],
    ["22225", "four-of-a-kind"],
    ["22255", "full-house"],
    ["12334", "small-straight"],
    ["66554", "chance"],
  ] as const;
  const app = await open(`yahtzee --dice 66126166${turns.map(([dice]) => dice).join("")}`);
  expect(await app.count(".offer")).toBe(0);
  await click(app, ROLL);
  for (const number of [1, 2, 5]) await app.click(die(number));
  await click(app, ROLL);
  await app.click(die(4));
  await click(app, ROLL);
  expect(await app.attribute(ROLL, "aria-disabled")).toBe("true");
  await click(app, box("yahtzee"));
  expect(await app.count("[data-kept]")).toBe(0);

  for (const [dice, name] of turns) {
    await click(app, ROLL);
    if (name === "fours") {
      expect(await app.text(".tray-advice")).toBe("Joker rule: this Yahtzee must go in Fours.");
      expect(await app.count(".offer:not(.forbidden)"), dice).toBe(1);
    }
    await click(app, box(name));
  }
  expect(await app.text(`${row("ones")} .zero`)).toBe("0");
  expect(await app.text(row("upper-bonus"))).toBe("+35");
  expect(await app.text(row("yahtzee-bonus"))).toBe("+200");
  expect(await app.text(row("total"))).toBe("514");
  expect(await app.text(".ending p")).toBe("The card adds up to 514.");
}
