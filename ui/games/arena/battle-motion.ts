/** The battle's animations and sounds: attacking, swinging and defending. */
import { die } from "../../kit/die";
import { float, move, onBoard, pop, shake, showOverlay, tumble } from "../../kit/motion";
import { sound } from "../../kit/sound";
import { t } from "../../kit/words";
import type { Seat, WeaponSkill } from "../../platform/generated";
import { type EventOfKind, swingResult } from "./events";
import { skillCall } from "./skills";

/** The time from the start of a blow's animation until it hits. */
const IMPACT_MS = 130;
const ROLL_MS = 650;
const WOUND_UP = "translateY(-14px) rotate(-24deg)";

function duellist(seat: Seat, part = ""): Element | null {
  return onBoard(`.duellist[data-seat="${seat}"] ${part}`);
}

/** Goes to `transform` by the time of the impact, and comes back more slowly. */
function thereAndBack(element: Element | null, transform: string, from = "none"): void {
  const frames = [{ transform: from }, { transform, offset: 0.3 }, { transform: "none" }];
  void move(element, frames, { duration: IMPACT_MS / 0.3, easing: "linear" });
}

/** Moves a knight towards the other by a share of its width, or away if that is negative. */
function lunge(seat: Seat, percent: number): void {
  thereAndBack(duellist(seat), `translateX(${seat === 1 ? percent : -percent}%)`);
}

function hurt(target: Seat, damage: number): void {
  shake(duellist(target), IMPACT_MS);
  float(duellist(target), `−${damage}`, IMPACT_MS);
}

function callOut(skill: WeaponSkill | undefined): void {
  if (skill) float(onBoard(".stage"), skillCall(skill), IMPACT_MS, "word across");
}

export function attack({ seat, target, damage, shielded, skill }: EventOfKind<"attacked">): void {
  callOut(skill);
  lunge(seat, 32);
  thereAndBack(duellist(seat, ".knight-weapon"), "rotate(65deg)");
  hurt(target, damage);
  sound("blow");
  if (shielded) sound("shield");
}

/** The knight winds up while the die rolls. Resolves when the die has lain still for a moment. */
export function rollForSwing({ seat, face }: EventOfKind<"swung">): Promise<void> {
  const timing = { duration: ROLL_MS };
  const raised = [{ transform: "none" }, { transform: WOUND_UP }];
  void move(duellist(seat, ".knight-weapon"), raised, timing);
  const still = [{ opacity: 1 }, { opacity: 1 }];
  const rolling = showOverlay(onBoard(".duellists"), "swing-die", die(face), still, timing);
  tumble(onBoard(".swing-die .die"));
  sound("roll");
  return rolling;
}

export function swing(event: EventOfKind<"swung">): void {
  const { seat, target, face, damage } = event;
  const result = swingResult(event);
  const fading = [{ opacity: 1 }, { opacity: 1, offset: 0.6 }, { opacity: 0 }];
  void showOverlay(onBoard(".duellists"), "swing-die", die(face), fading, { duration: 700 });
  lunge(seat, 42);
  thereAndBack(duellist(seat, ".knight-weapon"), "rotate(110deg)", WOUND_UP);
  if (result === "miss") {
    lunge(target, -30);
    float(duellist(seat), t("arena-shout-miss"), IMPACT_MS, "word");
    sound("miss");
    return;
  }
  hurt(target, damage);
  callOut(event.skill);
  sound(result === "hit" ? "blow" : "smash");
  if (result === "fourfold") {
    const quake = [0, -2, 2, -1.2, 0.6, 0].map((y) => ({
      transform: `translateY(${y}%) scale(1.04)`,
    }));
    void move(onBoard(".backdrop"), quake, { duration: 480, delay: IMPACT_MS });
    float(onBoard(".stage"), t("arena-shout-fourfold"), IMPACT_MS, "word across");
  }
}

export function raiseShield({ seat }: EventOfKind<"defended">): void {
  pop(duellist(seat, ".knight-shield"));
  sound("shield");
}
