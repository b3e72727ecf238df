/** The arena's animations and sounds: walking, swapping weapons, attacking and defending. */
import type { State } from "../shared/game";
import type { ArenaEvent } from "../shared/generated";
import { float, move, onBoard, pop, shake, showOverlay } from "../shared/motion";
import { sound } from "../shared/sound";
import { standingOn } from "./grid";
import { weaponPicture } from "./weapons";

type Of<Kind> = Extract<ArenaEvent, { kind: Kind }>;

const STEP_MS = 150;
/** The time from the start of an attack's animation until it hits. */
const IMPACT_MS = 130;

/** Resolves when the knight has arrived. */
export function walk(
  { seat, from, path }: Of<"walked">,
  events: ArenaEvent[],
  { view }: State<"arena">,
): Promise<void> {
  const token = `.token[data-seat="${seat}"]`;
  const steps = [from, ...path].map((cell) => ({ transform: standingOn(view, cell) }));
  const bob = steps
    .flatMap(() => [{ transform: "none" }, { transform: "translateY(-12%)" }])
    .slice(0, -1);
  const timing = { duration: STEP_MS * path.length, easing: "linear" };
  void move(onBoard(`${token} .knight`), bob, timing);
  for (const swap of events.filter((event) => event.kind === "swapped")) {
    const delay = STEP_MS * (path.indexOf(swap.cell) + 1);
    const cell = `[data-cell="${swap.cell}"]`;
    // The swap is already drawn, so hide both weapons until the knight reaches this cell.
    const appear = [{ opacity: 0 }, { opacity: 1 }];
    for (const part of [`${cell} > .weapon`, `${cell} .lying-damage`, `${token} .knight-weapon`]) {
      void move(onBoard(part), appear, { duration: 120, delay });
    }
    const raised = [
      { opacity: 1, transform: "scale(0.9)" },
      { opacity: 1, transform: "translateY(-80%) scale(1.4) rotate(-40deg)", offset: 0.6 },
      { opacity: 0, transform: "translateY(-70%) rotate(-40deg)" },
    ];
    showOverlay(onBoard(cell), "", weaponPicture(swap.taken.kind), raised, {
      duration: 450,
      delay,
    });
  }
  sound(events.some(({ kind }) => kind === "swapped") ? "swap" : "step");
  return move(onBoard(token), steps, timing);
}

function duellist(seat: number, part = ""): Element | null {
  return onBoard(`.duellist[data-seat="${seat}"] ${part}`);
}

export function strike({ seat, target, damage, shielded }: Of<"attacked">): void {
  const there = (transform: string): Keyframe[] => [
    { transform: "none" },
    { transform, offset: 0.3 },
    { transform: "none" },
  ];
  const timing = { duration: IMPACT_MS / 0.3, easing: "linear" };
  void move(duellist(seat), there(`translateX(${seat === 1 ? 32 : -32}%)`), timing);
  void move(duellist(seat, ".knight-weapon"), there("rotate(65deg)"), timing);
  shake(duellist(target), IMPACT_MS);
  float(duellist(target), `−${damage}`, IMPACT_MS);
  sound("blow");
  if (shielded) sound("shield");
}

export function raiseShield({ seat }: Of<"defended">): void {
  pop(duellist(seat, ".knight-shield"));
  sound("shield");
}
