/** Draws a knight in a player's colour, with a weapon and a facial expression. */
import { html, svg, type TemplateResult } from "lit-html";
import { colourOf, shape } from "../../kit/badge";
import { ANIMALS } from "../../kit/faces/animals";
import { ROBOTS } from "../../kit/faces/robots";
import type { Seated } from "../../kit/seated";
import type { Player, Weapon } from "../../platform/generated";
import { DARK_STEEL, GOLD, STEEL, WEAPON_SHAPES, WOOD } from "./weapons";

type Mood = "calm" | "fierce" | "glad" | "glum" | "beaten";

export interface Pose {
  weapon: Weapon;
  mood?: Mood;
  shield?: boolean;
}

const EYES = svg`<g class="ink-fill"><ellipse cx="55" cy="52" rx="3.1" ry="4" />
    <ellipse cx="72" cy="52" rx="3.1" ry="4" /></g>
  <g fill="#fff" stroke="none"><circle cx="56" cy="50.5" r="1.2" /><circle cx="73" cy="50.5" r="1.2" /></g>`;

const FACES = {
  calm: svg`${EYES}<path fill="none" d="M59.5 59q4.5 4 9 0" />`,
  fierce: svg`${EYES}<path fill="none" d="m50 45 9 3.5M77 45l-9 3.5M60 61q4-2.5 8-.5" />`,
  glad: svg`<path fill="none" d="M51 53q4-6 8 0M68 53q4-6 8 0" /><path fill="#b8324f" d="M58.5 57h10q-1 6-5 6t-5-6z" />`,
  glum: svg`${EYES}<path fill="none" d="m51 47.5 7-2.5M76 47.5 69 45M60 62.5q4-4 8 0" />`,
  beaten: svg`<path fill="none" d="m52 49 6 6m0-6-6 6m17-6 6 6m0-6-6 6M59 61q2-2 4 0t4 0" />`,
};

/** The knight of the covers and the lessons, who is nobody in particular. */
function closedHelmet(mood: Mood): TemplateResult {
  return svg`<path fill=${STEEL} d="M31 46c0-19 11-29 27-29s28 10 28 29v10c0 11-12 17-28 17S31 67 31 56z" />
    <path class="shadow-fill" d="M33 46v10q0 12 16 14-10-5-10-16z" />
    <rect x="43" y="37" width="40" height="30" rx="13" fill="#ffd9b8" stroke-width="2.4" />
    <g fill="#ff9f97" stroke="none"><ellipse cx="50" cy="59" rx="3.8" ry="2.6" />
      <ellipse cx="77" cy="58.5" rx="3.2" ry="2.5" /></g>
    <g stroke-width="2.2">${FACES[mood]}</g>
    <path fill=${DARK_STEEL} d="M35 36q27-16 55-7l-2 12q-26-7-51 4z" />
    <path fill="none" stroke-width="2" d="M62 30v4.5M70 29.5V34M78 30v4.5" />
    <circle cx="37" cy="41" r="4.2" fill=${GOLD} stroke-width="2.4" />
    <path class="shine" d="M42 27q4-4 10-5" />`;
}

const STAR = "l2.4 5 5.4.7-4 3.7 1 5.4-4.8-2.6-4.8 2.6 1-5.4-4-3.7 5.4-.7z";

/** A portrait has one expression, so the mood is drawn around it. */
const MOOD_MARKS: Partial<Record<Mood, TemplateResult>> = {
  glad: svg`<path fill=${GOLD} stroke-width="1.6" d="M98 14${STAR}M16 38${STAR}" />`,
  glum: svg`<path fill="#9bdcff" stroke-width="1.8" d="M90 24q-9 13 0 14t0-14z" />`,
  beaten: svg`<ellipse cx="60" cy="14" rx="28" ry="6" fill="none" stroke=${GOLD} stroke-width="2.4" />
    <path fill=${GOLD} stroke-width="1.6" d="M34 5${STAR}M60 12${STAR}M86 4${STAR}" />`,
};

/** A player's own animal or robot, looking out of a helmet. */
function openHelmet(face: TemplateResult, mood: Mood): TemplateResult {
  return svg`<path fill=${STEEL} d="M27 46c0-21 13-32 32-32s32 11 32 32v10c0 12-14 19-32 19S27 68 27 56z" />
    <path class="shine" d="M45 21q5-3 11-3" />
    <g class="knight-face" transform="translate(27 15) scale(.66)">${face}</g>
    <path fill=${DARK_STEEL} stroke-width="2.4" d="M31 62q28 18 56 0l-1 8q-26 14-54 0z" />
    ${MOOD_MARKS[mood]}`;
}

/** A knight who faces right, in a square of 120 units. */
export function knightShape(player: Seated, pose: Pose): TemplateResult {
  const face = player.level ? ROBOTS[player.level] : player.portrait && ANIMALS[player.portrait];
  const { weapon, mood = "calm", shield = false } = pose;
  return svg`<g class=${colourOf(player)}>
    <ellipse class="shadow-fill" cx="58" cy="113" rx="33" ry="5.5" />
    <path class="worn-fill" d="M42 68Q24 80 21 104q12 4 24-3z" />
    <path class="shadow-fill" d="M42 68Q24 80 21 104q12 4 24-3z" />
    <path fill=${DARK_STEEL} d="M44 96v13q0 4 4 4h9q2-6-3-8v-9zM62 96v13q0 4 4 4h10q2-7-4-8v-9z" />
    <path class="worn-fill" d="M41 68h34l4 30q-21 7-42 0z" />
    <path fill=${WOOD} stroke-width="2.4" d="M38 91q20 6 40 0l.9 6q-21 7-42 0z" />
    <g class="paper-fill" transform="translate(58 83) scale(.68)">${shape(player)}</g>
    <path class="worn-fill" d="M60 19C58 2 36-3 21 9q7 0 9 4-9 2-12 13 7-4 12-2-4 3-4 9 10-9 24-9z" />
    ${face ? openHelmet(face, mood) : closedHelmet(mood)}
    <circle cx="36" cy="84" r="6.5" fill=${STEEL} />
    <g transform="translate(90 86) rotate(${mood === "beaten" ? 70 : 17}) scale(.88)">
      <g class="knight-weapon">${WEAPON_SHAPES[weapon]}</g>
    </g>
    <path fill=${STEEL} d="m75 75 13 6-3 9-11-4z" /><circle cx="90" cy="86" r="6.5" fill=${STEEL} />
    ${
      shield
        ? svg`<g class="knight-shield"><path fill=${GOLD} d="M52 70q11 0 20-6 9 6 20 6 2 30-20 42-22-12-20-42z" />
          <path class="worn-fill" stroke-width="2" d="M57.5 75q8-1 14.5-5 7 4 14.5 5 0 21-14.5 31-14.5-10-14.5-31z" />
          <g class="paper-fill" transform="translate(72 86) scale(.75)">${shape(player)}</g></g>`
        : null
    }
  </g>`;
}

export function knight(player: Player, pose: Pose, facesLeft: boolean): TemplateResult {
  return html`<svg class="art knight" viewBox="0 0 120 120" aria-hidden="true">
    <g transform=${facesLeft ? "matrix(-1 0 0 1 120 0)" : ""}>${knightShape(player, pose)}</g></svg>`;
}
