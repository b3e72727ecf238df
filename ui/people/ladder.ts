/** The medals for beating the four robots. */
import { html, type TemplateResult } from "lit-html";
import { levelFace } from "../kit/portrait";
import { LEVELS } from "../kit/seated";
import { t } from "../kit/words";
import type { Level, Medal } from "../platform/generated";
import "./ladder.css";

export function robotMedal(level: Level, isEarned: boolean): TemplateResult {
  const label = t(isEarned ? "medal-earned" : "medal-to-earn", { robot: t(`robot-${level}`) });
  return html`<span class="robot-medal" data-medal=${level} ?data-earned=${isEarned} role="img" aria-label=${label} title=${label}>${levelFace(level)}</span>`;
}

/** `medals` are one person's, in one game. */
export function ladder(medals: Medal[]): TemplateResult {
  const has = (level: Level): boolean => medals.some((medal) => medal.level === level);
  return html`<span class="ladder">${LEVELS.map((level) => robotMedal(level, has(level)))}</span>`;
}
