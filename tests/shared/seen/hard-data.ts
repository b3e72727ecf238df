/** The names and games that are hardest to fit on a screen. */
import { cli, mapFile, scratchFolder } from "../play";

/** The longest names that must never be shortened, in wide Latin and Cyrillic letters. */
export const SHORT = ["Maximilianus", "Александрина", "Christabella", "Мирославушка"];
/** Names of the maximum length. One has no space or hyphen to wrap at. */
export const LONG = ["Hubert-Blaine-Wolfeschlegelsteinhausener", "Щ".repeat(40)];

/** Six players with both short and long names. The first, who wins, has a short one. */
export const SIX = [SHORT[1], LONG[0], SHORT[0], SHORT[3], LONG[1], SHORT[2]].join();
export const TWO_SHORT = [SHORT[1], SHORT[0]].join();
export const SHORT_AND_LONG = [LONG[1], SHORT[3]].join();

/** Each box of Yatzy with dice that fill it well, for a total of 374. */
const YATZY = Object.entries({
  ones: "11111",
  twos: "22222",
  threes: "33333",
  fours: "44444",
  fives: "55555",
  sixes: "66666",
  "one-pair": "66123",
  "two-pairs": "66551",
  "three-of-a-kind": "66612",
  "four-of-a-kind": "66661",
  "small-straight": "12345",
  "large-straight": "23456",
  "full-house": "66655",
  yatzy: "66666",
  chance: "66665",
});

/** Saves a game of Yatzy for six with its last `left` turns unplayed. With `tied`, all six win. */
export function yatzyForSix(dataDir: string, left = 0, tied = false): void {
  const turns = YATZY.flatMap(([box, dice], round) =>
    Array.from({ length: 6 }, (_, seat) => {
      const unlucky = !tied && seat > 0 && round === seat + 6;
      return { box, dice: unlucky ? "11224" : dice };
    }),
  );
  const dice = turns.map(({ dice }) => dice).join("");
  const answers = turns.slice(0, turns.length - left).map(({ box }) => `\n${box}\n`);
  cli(dataDir, `yahtzee --rules yatzy --seats ${SIX} --dice ${dice}`, answers.join(""));
}

/** Saves a game of Pig to 200 that stands at 120 to 114. Fourteen more rolls win it. */
export function longPig(dataDir: string, seats: string, rolls: number): void {
  const answers = `${"r\n".repeat(20)}h\n${"r\n".repeat(19)}h\n${"r\n".repeat(rolls)}`;
  cli(dataDir, `pig --seats ${seats} --target 200 --dice ${"6".repeat(60)}`, answers);
}

/**
 * The largest map. The knights stand on its first row, one on each colour of cell, and both can
 * reach the weapons between them and start the battle on one.
 */
export function crowdedMap(): string {
  const rows = [".1ad2.......", "#...........", ".b..#c......", ...Array(9).fill("............")];
  return mapFile(rows.join(" "));
}

/** A data folder with eight people, and a finished and an unfinished game of each kind. */
export function crowdedFolder(): string {
  const dataDir = scratchFolder();
  const map = crowdedMap();
  for (let game = 0; game < 11; game++) {
    cli(dataDir, "pig --seats Ann,Bob --target 10 --dice 5,5", "r\nr\n");
  }
  cli(dataDir, `pig --seats ${SHORT[1]},expert --target 10 --dice 5,5`, "r\nr\n");
  for (const name of [SHORT[0], LONG[0]]) {
    cli(
      dataDir,
      `yahtzee --rules three-in-order --real-dice --seats ${name}`,
      "11123\n\n".repeat(3),
    );
  }
  cli(dataDir, `arena --rules tournament --seats Ann,Bob --map ${map}`, "c1\nd1\nresign\n");
  cli(dataDir, `arena --seats ${SHORT_AND_LONG} --map ${map}`, "c1\n");
  longPig(dataDir, TWO_SHORT, 3);
  yatzyForSix(dataDir, 6);
  cli(dataDir, `arena --seats ${TWO_SHORT} --map ${map}`, `c1\nd1\nd\n${"a\n".repeat(20)}`);
  longPig(dataDir, SHORT_AND_LONG, 14);
  yatzyForSix(dataDir, 0, true);
  yatzyForSix(dataDir);
  return dataDir;
}

const BOXES = `ones twos threes fours fives sixes three-of-a-kind four-of-a-kind full-house
  small-straight large-straight yahtzee chance`.split(/\s+/);

/** The console's answers for some rounds of Yahtzee, in which each first roll goes into the next box. */
export function firstRolls(rounds: number, seats = 1): string {
  return BOXES.slice(0, rounds)
    .map((box) => `\n${box}\n`.repeat(seats))
    .join("");
}
