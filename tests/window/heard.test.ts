/** What Orca says. Only one Orca can run for a user, so all of these are in one file. */
import { expect, test } from "vitest";
import { manyPeople } from "../shared/long-data";
import { cli, mapFile, scratchFolder } from "../shared/play";
import { Listener } from "./orca";

test("Pig is played by ear from Home to the rematch", async () => {
  const ear = await Listener.open([]);
  await ear.tabTo("Roll as often as you dare");
  await ear.press("Return", "Pig");
  await ear.tabTo("Order, handicaps and more");
  await ear.press("Return", "Expanded");
  await ear.tabTo("Score to win");
  await ear.press("1", "1");
  await ear.tabTo("Start the game");
  await ear.press("Return", "Enter a whole number from 10 to 200.");
  await ear.press("ctrl+a");
  await ear.press("1", "1");
  await ear.press("0", "0");
  await ear.tabTo("Start the game");
  await ear.press("Return", "A few guided turns");
  await ear.tabTo("Skip");
  await ear.press("Return", "Player 1’s turn", "W says where things stand", "Roll dice");
  while (!(await ear.press("r", /Player \d rolls a \d/)).includes("wins!"));
  await ear.hears("Press N to play again");
  await ear.press("n", "Player 2’s turn", "Roll dice");
});

test("every event of Pig is spoken, the computer's too, and so are a question and a hint", async () => {
  const ear = await Listener.open("pig --seats Ann,expert --dice 5,1,3,1,6");
  await ear.press("r", "Ann rolls a 5: 5 this turn.");
  await ear.press("w", "Ann’s turn. 5 this turn. The die shows 5. Ann: 0. Zenith: 0.");
  await ear.press(
    "r",
    "Ann rolls a 1 and loses 5 points. Zenith’s turn",
    "Zenith rolls a 3: 3 this turn.",
    "Zenith rolls a 1 and loses 3 points. Ann’s turn",
  );
  await ear.press("r", "Ann rolls a 6");
  await ear.press("c", "Take a hint?", "Ann’s game will count as played with help");
  await ear.tabTo("Show the hint");
  await ear.press("Return", "Best move: Roll");
  await ear.press("Down", "Hold for a score of 6");
  await ear.press("h", "Ann holds 6, for a score of 6.");
});

test("each cell, move and blow of the arena is spoken, up to the rematch", async () => {
  const map = mapFile("1d..2. #..... ...... ...... ...... .....a");
  const ear = await Listener.open(["arena", "--seats", "Ann,Bob", "--map", map]);
  await ear.press(
    "w",
    "Ann: a1, holding the dagger (10). Bob: e1, 4 right, holding the dagger (10).",
    "Hammer, 30 damage: b1, 1 right. Spear, 16 damage: f6, 5 right, 5 down.",
    "Walls nearby: a2. In reach: b1, c1, d1.",
  );
  await ear.press("Down", "a2, wall");
  await ear.press("Return", "That is out of reach.");
  await ear.press("Up", "a1, Ann");
  await ear.press("Right", "b1, Hammer, 30 damage, You will hold the hammer (30).");
  await ear.press(
    "Return",
    "Ann moves to b1. Swaps the dagger for the hammer (30). Bob’s turn",
    "e1, Bob",
  );
  await ear.press("o", "Opponent’s reach:");
  await ear.press("Left", "d1");
  await ear.press("Left", /c1, .*Start the battle with/);
  await ear.press("Left", "b1, Ann, Dagger");
  await ear.press("Right", "c1");
  await ear.press("Return", "Bob starts the battle!", "Attack");
  await ear.press("d", "Bob raises a shield. Ann’s turn");
  await ear.press(
    "w",
    "Ann: 100 life, holding the hammer (30). Bob: 100 life, holding the dagger (10), Shield up.",
  );
  await ear.press("a", "Ann hits for 15. The shield took half, and Bob has 85 life left.");
  for (const life of [55, 25, 0]) {
    await ear.press("a", "Bob hits for 10.");
    await ear.press("a", `Bob has ${life} life left.`);
  }
  await ear.hears("Ann wins!");
  await ear.press("n", "Bob’s turn", "a1, Bob");
});

test("Yahtzee's keys reach the game, and its dice and boxes are read as they are now", async () => {
  const dice = `124562233${"11123".repeat(2)}`;
  const ear = await Listener.open(`yahtzee --seats Ann --rules three --dice ${dice}`);
  await ear.press("r", "Ann rolls 1 2 4 5 6.");
  await ear.press("1", "Die 1, a 1, is kept.");
  await ear.press("Left", "Keep die 5, a 6");
  await ear.press("Down", "Score 1 in Ones");
  await ear.press("Down", "Score 2 in Twos");
  await ear.press("r", "Ann keeps 1 and rolls 2 2 3 3.", "Roll dice 1 roll left");
  await ear.press("Left", "Keep die 5, a 3");
  await ear.press(
    "w",
    "The dice show 1 2 2 3 3. Kept: 1. 1 roll left.",
    "Ones for 1, Twos for 4, Threes for 6.",
  );
  const card = [
    await ear.press("Down", "Score 1 in Ones"),
    await ear.press("Tab", "Score 4 in Twos"),
    await ear.press("Tab", "Score 6 in Threes"),
  ];
  expect(card.join()).not.toMatch(/row \d/);
  await ear.press("Return", "Ann scores 6 in Threes.", "Roll dice 3 rolls left");
  for (const box of ["Ones", "Twos"]) {
    await ear.press("r", "Ann rolls 1 1 1 2 3.");
    await ear.press("Down", `in ${box}`);
    await ear.press("Return", new RegExp(`Ann scores \\d in ${box}`));
  }
  await ear.hears("All done, Ann! The card adds up to 11.");
  await ear.press("v", "Move 7 of 7");
  await ear.press("Escape", "All done");
  await ear.press("n", "Ann’s turn", "Roll dice");
});

test("a saved game is found, and real dice are entered, by ear and in Russian", async () => {
  const dataDir = scratchFolder();
  cli(dataDir, "yahtzee --seats Аня --real-dice", "11666\n\nchance\n");
  const ear = await Listener.open([], { dataDir, env: { LANGUAGE: "ru:en" } });
  await ear.tabTo("Аня");
  await ear.press("Return", "Ходит Аня");
  await ear.press("r", "Что выпало на кубиках?");
  for (const left of [4, 3, 2, 1]) await ear.press("6", `Осталось ${left}.`);
  await ear.press("2", "Аня выбрасывает 6 6 6 6 2.");
});

test("a score is written and corrected by ear", async () => {
  const ear = await Listener.open("yahtzee --seats Ann --real-dice");
  await ear.press("Down", "Write a score in Ones");
  await ear.press("Return", "Ann: Ones");
  await ear.press("3", "3");
  await ear.press("Return", "Ann scores 3 in Ones.");
  await ear.press("e", "Correct a score");
  await ear.tabTo("Ones 3");
  await ear.press("Return", "Correct Ones for Ann");
  await ear.press("Right", "4");
  await ear.press("Return", "Corrected: Ann has 4 in Ones, not 3.");
});

test("the rules, the keys and a review's figures are read, and keys work from the bar", async () => {
  const ear = await Listener.open("pig --seats Ann,Bob --target 10 --dice 4,6");
  await ear.press("F1", "A 2 to 6 adds to your total", "There is no need to hold.");
  await ear.press("Escape", "Roll dice");
  await ear.press("question", "Hold", "Have the screen reader say where things stand");
  await ear.press("Escape", "Roll dice");
  await ear.tabTo("Settings");
  await ear.press("m", "Sound: Off");
  await ear.press("r", "Ann rolls a 4");
  await ear.press("ctrl+equal", "Text size: 125%");
  await ear.press("w", "4 this turn");
  await ear.press("r", "Ann wins!");
  await ear.press("v", "Move 2 of 2");
  await ear.press("w", "Ann wins! Ann: 10. Bob: 0.");
  await ear.tabTo("The chart as a table");
  await ear.press("Return", "Expanded");
  await ear.tabTo("Luck and skill");
  await ear.hears("Ann: Start 70.9%, Luck +29.1%");
});

test("against the computer on a full map, Orca keeps its place into the battle", async () => {
  const ear = await Listener.open("arena --seats Ann,easy --seed 5");
  await ear.press("Up", "c7");
  await ear.press("Up", "c6");
  await ear.press("Up", "c5");
  await ear.press("Return", "Ann moves to c5.", "Pip starts the battle!", "Attack", "Ann’s turn");
  await ear.press("Right", "Defend");
  await ear.press("a", "Ann hits for 10.", "Pip hits for");
});

test("a tournament's race, trumpet and swings are spoken", async () => {
  const map = mapFile("1..... ...... ...... ...... ...... .....2");
  const flags = "arena --rules tournament --rounds 3 --seats Ann,Bob --dice 2,6".split(" ");
  const dataDir = scratchFolder();
  cli(dataDir, `${flags.join(" ")} --map ${map}`, "b1\nf5\na1\nf6\nb1\n");
  const ear = await Listener.open([], { dataDir });
  await ear.tabTo("Bob");
  await ear.press("Return", "Bob’s turn");
  await ear.press(
    "w",
    "4 steps from the middle",
    "The middle is c3, d3, c4, d4",
    "Ann would strike first",
  );
  await ear.press("Up", "f5");
  await ear.press("Up", /f4, .*Then the trumpet sounds, and Bob strikes first/);
  await ear.press(
    "Return",
    "The trumpet sounds, and the knights march to the middle! Bob was nearer",
    "for sure",
  );
  await ear.press("s", "Bob swings, rolls a 2 and misses!");
  await ear.press("d", "Ann raises a shield, and the next blow will be doubled.");
  await ear.press("a", "The shield took half");
  await ear.press("s", "Ann swings, rolls a 6 and lands a fourfold blow for 40!");
});

test("the pages of a long list are turned by ear", async () => {
  const ear = await Listener.open([], { dataDir: manyPeople(60) });
  await ear.tabTo("Statistics");
  await ear.press("Return", "Statistics");
  await ear.tabTo("Next page");
  await ear.press("Return", "26–50 of 60");
});
