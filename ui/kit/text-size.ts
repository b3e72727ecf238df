/** The size of text, and with it of everything that is measured in rem. */
import { announce } from "../platform/announce";
import { CHOICES, choice, remember } from "./settings";
import { labelled, percentOf, t } from "./words";

export function applyTextSize(): void {
  document.documentElement.style.setProperty("--text-size", String(Number(choice("size")) / 100));
}

/** Goes one size up or down, or with 0 back to the usual size. */
export function stepTextSize(step: number): void {
  const sizes = CHOICES.size;
  const now = choice("size");
  remember("size", step === 0 ? "100" : (sizes[sizes.indexOf(now) + step] ?? now));
  applyTextSize();
  announce(labelled(t("setting-size"), percentOf(Number(choice("size")) / 100, 0)));
}

/** About one notch of a mouse wheel. A touchpad sends the same distance in many small parts. */
const NOTCH = 50;
let turned = 0;

/** Changes the text size for Ctrl with the mouse wheel. Returns whether Ctrl was held. */
export function wheelTextSize({ ctrlKey, deltaY }: WheelEvent): boolean {
  turned = ctrlKey ? turned + deltaY : 0;
  if (Math.abs(turned) >= NOTCH) {
    stepTextSize(-Math.sign(turned));
    turned = 0;
  }
  return ctrlKey;
}
