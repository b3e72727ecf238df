/** The weight of a roll, on a phone that can vibrate. */
import { choice } from "./settings";

/** In milliseconds, on and off by turns: the dice land, and bounce twice. */
const ROLL = [35, 50, 20, 60, 12];

/** A desktop's Chromium has the function too, and no motor. */
export function canVibrate(): boolean {
  return "vibrate" in navigator && matchMedia("(pointer: coarse)").matches;
}

export function feelRoll(): void {
  if (choice("vibration") === "on" && canVibrate()) navigator.vibrate(ROLL);
}
