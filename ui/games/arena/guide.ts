/** The arena's guided first turns: fetch the hammer, walk up to the robot, and win the battle. */
import type { Guide } from "../../kit/game-ui";
import type { ArenaOptions } from "../../platform/generated";

const MAP = ["1..d..", "......", ".#..#.", "......", "......", "...2.."];

const blow = (name: string, move = name): Guide<"arena">["steps"][number] => ({
  press: `[data-move="${name}"]`,
  move,
});

export function guide({ rules = "classic" }: ArenaOptions): Guide<"arena"> {
  const opening = [
    { press: '[data-cell="d1"]', move: "right 3" },
    { move: "up 1" },
    { press: '[data-cell="d4"]', move: "down 3" },
    blow("attack"),
    { move: "attack" },
    blow("defend"),
    { move: "attack" },
  ];
  const last = rules === "tournament" ? blow("swing", "swing: 5") : blow("play-out", "play out");
  return { options: { rules, map: MAP }, hasOpponent: true, steps: [...opening, last] };
}
