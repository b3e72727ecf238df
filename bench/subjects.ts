/** The windows that are measured, and how each is played. */
import { built } from "../tests/shared/target";
import { measured } from "./programs";

export interface Subject {
  name: string;
  binary: string;
  args: string[];
}

export interface Playable extends Subject {
  /** Runs in the page, and picks what to click after so many moves. */
  nextControl(moves: number): Element | null | undefined;
}

const hotseat = measured("hotseat");

export const EMPTY: Playable = {
  name: "Empty window",
  // Looked up late, so that a section that does not use this window runs without it.
  get binary() {
    return built("release/empty-window");
  },
  args: [],
  nextControl: () => document.querySelector("button"),
};

export const HOME: Subject = { name: "Home", binary: hotseat, args: [] };

export const GAMES: Playable[] = [
  {
    name: "Pig",
    binary: hotseat,
    args: ["pig", "--seed", "1", "--target", "200"],
    nextControl: (moves) =>
      (moves % 3 === 2 && document.querySelector('[data-move="hold"][aria-disabled="false"]')) ||
      document.querySelector('[data-move="roll"]'),
  },
  {
    name: "Arena",
    binary: hotseat,
    args: ["arena", "--seed", "1", "--draw-after", "never"],
    // Towards the other fighter, so that the battle scene is measured too.
    nextControl: () => {
      const attack = document.querySelector('[data-move="attack"]');
      const other = document.querySelector(".token:not(.active)")?.getBoundingClientRect();
      if (attack || !other) return attack;
      const distance = (cell: Element) => {
        const { x, y } = cell.getBoundingClientRect();
        return Math.hypot(x - other.x, y - other.y);
      };
      const cells = [...document.querySelectorAll(".cell.reachable")];
      return cells.sort((a, b) => distance(a) - distance(b))[0];
    },
  },
  {
    name: "Yahtzee",
    binary: hotseat,
    args: ["yahtzee", "--seed", "1"],
    nextControl: () =>
      document.querySelector('[data-move="roll"]:not([aria-disabled="true"])') ??
      document.querySelector('button[data-box]:not([aria-disabled="true"])'),
  },
];
