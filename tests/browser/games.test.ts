import { test } from "vitest";
import { scratchFolder } from "../shared/play";
import {
  playInRealTime,
  wholeArena,
  wholePig,
  wholeTournament,
  wholeYahtzee,
} from "../shared/whole-games";
import { wholeNight } from "../shared/whole-night";
import { ON_A_PHONE, open, startHost } from "./open";

const onAPhone = (flags, how) => open(flags, { ...ON_A_PHONE, ...how });

test("a whole game of Pig by touch, and its rematch", () => wholePig(onAPhone));
test("a whole game of the arena by touch, two taps a move", () => wholeArena(onAPhone));
test("a whole tournament by touch", () => wholeTournament(onAPhone));
test("a whole card of Yahtzee by touch", () => wholeYahtzee(onAPhone));
playInRealTime(onAPhone);

test("a whole night of four by touch, with a handicap and a killed browser", async () => {
  const visit = { ...ON_A_PHONE, host: await startHost(), folder: scratchFolder() };
  const first = await open([], visit);
  await wholeNight(first, () => first.kill().then(() => open([], visit)));
});
