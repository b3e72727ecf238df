/**
 * Animations. They play over a position that is already drawn, so no move waits for one. They
 * change only transforms and opacity, and none keeps running after its move.
 */
import { render } from "lit-html";
import { choice } from "./settings";
import "./motion.css";

const DURATION_SCALES = { normal: 1, slow: 1.7, fast: 0.5, off: 0 };
const reduced = matchMedia("(prefers-reduced-motion: reduce)");

/** The factor for every animation's duration. It is 0 when animations are off. */
export function durationScale(): number {
  return reduced.matches ? 0 : DURATION_SCALES[choice("motion")];
}

/** Stylesheets time their transitions by `--stretch`. */
export function applyMotion(): void {
  document.body.style.setProperty("--stretch", String(durationScale()));
}

reduced.addEventListener("change", applyMotion);

export interface Timing {
  duration: number;
  delay?: number;
  easing?: string;
}

export function onBoard(selector: string): Element | null {
  return document.querySelector(`.board ${selector}`);
}

/** Resolves when the motion has ended or been cut short. */
export async function move(
  element: Element | null,
  frames: Keyframe[],
  timing: Timing,
): Promise<void> {
  const { duration, delay = 0, easing = "ease-out" } = timing;
  if (!element || durationScale() === 0) return;
  const scaled = { duration: duration * durationScale(), delay: delay * durationScale() };
  const animation = element.animate(frames, { ...scaled, easing, fill: "backwards" });
  await animation.finished.catch(() => {});
  // WebKit never frees an animation that has a timeline, nor what it holds.
  animation.effect = null;
  animation.timeline = null;
}

/** Shows `content` over `parent` for one animation, then removes it. `kind` adds CSS classes. */
export async function showOverlay(
  parent: Element | null,
  kind: string,
  content: unknown,
  frames: Keyframe[],
  timing: Timing,
): Promise<void> {
  if (!parent || durationScale() === 0) return;
  const element = parent.appendChild(document.createElement("div"));
  element.className = `flourish ${kind}`;
  element.setAttribute("aria-hidden", "true");
  render(content, element);
  await move(element, frames, timing);
  element.remove();
}

/**
 * Cancels the board's animations, except CSS transitions. Call it before drawing a new position.
 */
export function cancelAnimations(): void {
  for (const animation of document.querySelector(".board")?.getAnimations({ subtree: true }) ??
    []) {
    if (!(animation instanceof CSSTransition)) animation.cancel();
  }
}

/** Animates a thrown die. `variant` makes neighbouring dice fall differently. */
export function tumble(element: Element | null, variant = 0): void {
  const way = variant % 2 === 0 ? 1 : -1;
  const frames = [
    { transform: `translate(${-14 * way}%, -26%) rotate(${-300 * way}deg) scale(0.6)` },
    {
      transform: `translate(${5 * way}%, 4%) rotate(${-40 * way}deg) scale(1.06, 0.94)`,
      offset: 0.5,
    },
    { transform: `translate(${2 * way}%, -7%) rotate(${12 * way}deg)`, offset: 0.74 },
    { transform: "none" },
  ];
  void move(element, frames, { duration: 440 + 35 * variant });
}

export function pop(element: Element | null, delay = 0): void {
  const frames = [{ transform: "none" }, { transform: "scale(1.3)" }, { transform: "none" }];
  void move(element, frames, { duration: 360, delay });
}

/**
 * A gentler `pop`, for a large element. It waits until the next frame is on screen, because the web
 * view repaints the area around an element that starts to move, which would delay that frame.
 */
export function pulse(element: Element | null): void {
  const frames = [1, 1.12, 0.98, 1].map((size) => ({ transform: `scale(${size})` }));
  const start = (): void => void move(element, frames, { duration: 500 });
  requestAnimationFrame(() => requestAnimationFrame(start));
}

export function shake(element: Element | null, delay = 0): void {
  const frames = [0, -5, 5, -3, 2, 0].map((x) => ({
    transform: `translateX(${x}%) rotate(${x}deg)`,
  }));
  void move(element, frames, { duration: 420, delay });
}

export function hop(element: Element | null, delay = 0): void {
  const frames = [0, -14, 0, -6, 0].map((y) => ({ transform: `translateY(${y}%)` }));
  void move(element, frames, { duration: 560, delay });
}

/** Shows a number or a word that grows, rises and fades. */
export function float(parent: Element | null, text: string, delay = 0, kind = ""): void {
  const frames = [
    { transform: "scale(0.4)", opacity: 0 },
    { transform: "translateY(-6%) scale(1.1)", opacity: 1, offset: 0.15 },
    { transform: "translateY(-16%)", opacity: 1, offset: 0.75 },
    { transform: "translateY(-24%)", opacity: 0 },
  ];
  void showOverlay(parent, `shout ${kind}`, text, frames, {
    duration: 1100,
    delay,
    easing: "linear",
  });
}

const CONFETTI = 24;

export function confetti(over = document.querySelector(".board")): void {
  for (let piece = 0; piece < CONFETTI; piece++) {
    const across = (piece / (CONFETTI - 1) - 0.5) * 64;
    const height = 24 + ((piece * 7) % 5) * 5;
    const at = (part: number, y: number): string =>
      `translate(${across * part}vw, ${y}vh) rotate(${(piece % 2 ? 700 : -500) * part}deg)`;
    const frames = [
      { transform: at(0, 0), opacity: 0, easing: "ease-out" },
      { transform: at(0.6, -height), opacity: 1, offset: 0.35, easing: "ease-in" },
      { transform: at(1, 16), opacity: 0 },
    ];
    const timing = { duration: 1500, delay: (piece % 4) * 70, easing: "linear" };
    void showOverlay(over, `confetti player-${(piece % 6) + 1}`, null, frames, timing);
  }
}
