/** The size of text, and with it of everything that is measured in rem. */
import { CHOICES, choice, remember } from "./settings";

export function applyTextSize(): void {
  document.documentElement.style.setProperty("--text-size", String(Number(choice("size")) / 100));
}

/** Goes one size up or down, or with 0 back to the usual size. */
export function stepTextSize(step: number): void {
  const sizes = CHOICES.size;
  const now = choice("size");
  remember("size", step === 0 ? "100" : (sizes[sizes.indexOf(now) + step] ?? now));
  applyTextSize();
}
