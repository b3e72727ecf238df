/** Light or dark: as the system is, until the player chooses. */
import { choice, remember } from "../shared/settings";
import { derivePalette } from "./palette";

const system = matchMedia("(prefers-color-scheme: dark)");

function isDark(): boolean {
  return choice("mode") === "system" ? system.matches : choice("mode") === "dark";
}

export function applyMode(): void {
  const root = document.documentElement;
  root.dataset.bsTheme = isDark() ? "dark" : "light";
  root.style.cssText = "";
  const style = getComputedStyle(root);
  const palette = derivePalette((variable) => style.getPropertyValue(variable));
  for (const [variable, colour] of Object.entries(palette))
    root.style.setProperty(variable, colour);
  root.style.setProperty("--hotseat-radius", "calc(var(--bs-border-radius) * 1.4)");
}

export function toggleMode(): void {
  remember("mode", isDark() ? "light" : "dark");
  applyMode();
}

system.addEventListener("change", applyMode);
