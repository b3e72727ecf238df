/** The map's animations and sounds: walking, swapping weapons, the trumpet and the march. */
import { html } from "lit-html";
import { ofSeat, type State } from "../../kit/game";
import { move, onBoard, showOverlay } from "../../kit/motion";
import { sound } from "../../kit/sound";
import { t } from "../../kit/words";
import type { ArenaEvent } from "../../platform/generated";
import type { EventOfKind } from "./events";
import { standingAt, standingOn } from "./grid";
import { trumpet } from "./trumpet";
import { weaponPicture } from "./weapons";

const STEP_MS = 150;
const TRUMPET_MS = 1100;
const MARCH_MS = 900;
const MARCH_STEPS = 5;
export const TRUMPET_AND_MARCH_MS = TRUMPET_MS + MARCH_MS;

function bobbing(steps: number): Keyframe[] {
  const step = [{ transform: "translateY(-12%)" }, { transform: "none" }];
  return [{ transform: "none" }, ...Array.from({ length: steps }, () => step).flat()];
}

/** Resolves when the knight has arrived. */
export function walk(
  { seat, from, path }: EventOfKind<"walked">,
  events: ArenaEvent[],
  { view }: State<"arena">,
): Promise<void> {
  const token = `.token[data-seat="${seat}"]`;
  const steps = [from, ...path].map((cell) => ({ transform: standingOn(view, cell) }));
  const timing = { duration: STEP_MS * path.length, easing: "linear" };
  void move(onBoard(`${token} .knight`), bobbing(path.length), timing);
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
    void showOverlay(onBoard(cell), "", weaponPicture(swap.taken.kind), raised, {
      duration: 450,
      delay,
    });
  }
  sound(events.some(({ kind }) => kind === "swapped") ? "swap" : "step");
  return move(onBoard(token), steps, timing);
}

export function soundTrumpet(): Promise<void> {
  const frames = [
    { opacity: 0, transform: "scale(0.4) rotate(14deg)" },
    { opacity: 1, transform: "scale(1.08) rotate(-4deg)", offset: 0.16 },
    { opacity: 1, transform: "scale(0.98)", offset: 0.3 },
    { opacity: 1, transform: "scale(1.1) rotate(-6deg)", offset: 0.45 },
    { opacity: 1, transform: "scale(1.1) rotate(-6deg)", offset: 0.88 },
    { opacity: 0, transform: "scale(1.2) rotate(-6deg)" },
  ];
  sound("trumpet");
  const call = html`${trumpet(true)}${t("arena-shout-trumpet")}`;
  const timing = { duration: TRUMPET_MS, easing: "linear" };
  return showOverlay(onBoard(".map-frame"), "shout fanfare", call, frames, timing);
}

/** Both knights go to the middle, each to the side of it that they come from. */
export async function march({ view }: State<"arena">): Promise<void> {
  const [row, column] = [(view.rows.length - 1) / 2, ((view.rows[0]?.length ?? 1) - 1) / 2];
  const marching = [1, 2].map((seat) => {
    const token = `.token[data-seat="${seat}"]`;
    const side = onBoard(`${token}.faces-left`) ? 0.5 : -0.5;
    const [from, to] = [
      standingOn(view, ofSeat(view.fighters, seat).cell),
      standingAt({ row, column: column + side }),
    ];
    const timing = { duration: MARCH_MS, easing: "linear" };
    void move(onBoard(`${token} .knight`), bobbing(MARCH_STEPS), timing);
    const frames = [{ transform: from }, { transform: to, offset: 0.85 }, { transform: to }];
    return move(onBoard(token), frames, timing);
  });
  sound("march");
  await Promise.all(marching);
}
