/** The hand that points at the one control to press, while all the board's others are switched off. */
import { html, type TemplateResult } from "lit-html";
import { focusForThePlayer } from "../platform/focus";

const CONTROLS = ".board :is(button, label, .cell)";

/** A small child may well press the hand itself. */
function pressWhatIsPointedAt(): void {
  document.querySelector<HTMLElement>("[data-pointed]")?.click();
}

export function hand(): TemplateResult {
  return html`<div class="hand" aria-hidden="true" hidden @click=${pressWhatIsPointedAt}><svg class="art" viewBox="0 0 70 100">
    <path fill="#fff" stroke-width="4" d="M22 56V12a8 8 0 0 1 16 0v26q9-4 11 4 9-3 10 5 8-1 8 8v13q0 12-9 18H26L5 58q-4-11 7-9z" />
    <path fill="none" d="M38 38v14M49 42v11M59 47v8" /><path fill="var(--hotseat-gold)" stroke-width="4" d="M23 85h38v12H23z" /></svg></div>`;
}

/** Call it after each draw. With no selector, nothing on the board can be pressed. */
export function pointAt(selector: string | undefined): void {
  const target = selector ? document.querySelector<HTMLElement>(`.guided ${selector}`) : null;
  for (const control of document.querySelectorAll(`.guided :is(${CONTROLS}, [data-pointed])`)) {
    control.toggleAttribute("inert", control !== target);
    control.removeAttribute("data-pointed");
  }
  const pointer = document.querySelector<HTMLElement>(".guided .hand");
  if (pointer) pointer.hidden = !target;
  if (!target || !pointer?.offsetParent) return;
  target.toggleAttribute("data-pointed", true);
  target.scrollIntoView({ block: "nearest" });
  if (!document.activeElement?.matches('[data-button="skip"]:focus-visible'))
    focusForThePlayer(target);

  // The hand lies beside a button's words, and comes from the side of the screen that has room.
  const [box, frame] = [
    target.getBoundingClientRect(),
    pointer.offsetParent.getBoundingClientRect(),
  ];
  const isLow = box.y + box.height / 2 > frame.y + frame.height / 2;
  pointer.classList.toggle("from-above", isLow);
  pointer.style.left = `${box.x - frame.x + box.width / 2}px`;
  pointer.style.top = `${box.y - frame.y + box.height * (isLow ? 0.15 : 0.85)}px`;
}
