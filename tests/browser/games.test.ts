import { test } from "vitest";
import { wholeArena, wholePig, wholeTournament, wholeYahtzee } from "../shared/whole-games";
import { ON_A_PHONE, open } from "./open";

const onAPhone = (flags) => open(flags, ON_A_PHONE);

test("a whole game of Pig by touch, and its rematch", () => wholePig(onAPhone));
test("a whole game of the arena by touch, two taps a move", () => wholeArena(onAPhone));
test("a whole tournament by touch", () => wholeTournament(onAPhone));
test("a whole card of Yahtzee by touch", () => wholeYahtzee(onAPhone));
