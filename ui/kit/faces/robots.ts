/** A robot's head for each level of computer opponent, each in a square of 100 units. */
import { svg, type TemplateResult } from "lit-html";
import type { Level } from "../../platform/generated";

const WHITE = "#fff";
const STEEL = "#dde4ee";
const DARK_STEEL = "#9aa7bd";
const GOLD = "#ffc933";
const RED = "#ff5a52";
const GLOW = "#8ff0ff";

const plate = (fill: string, d: string) => svg`<path fill=${fill} d=${d} />`;
const line = (d: string) => plate("none", d);
const disc = (fill: string, x: number, y: number, r: number) =>
  svg`<circle fill=${fill} cx=${x} cy=${y} r=${r} />`;
const pupil = (x: number, y: number) => svg`<circle class="ink-fill" cx=${x} cy=${y} r="4" />`;
const face = (...parts: TemplateResult[]) => svg`${parts}`;

/** A tin baby with a bent aerial and one tooth. */
const easy = face(
  line("M50 32v-5l-7-3 12-4-4-4 7-3"),
  disc(GOLD, 62, 12, 6),
  plate(DARK_STEEL, "M14 52h72v14H14z"),
  plate("#c9f2e4", "M21 60c0-39 58-39 58 0v15q0 8-8 8H29q-8 0-8-8z"),
  disc(WHITE, 38, 54, 11),
  disc(WHITE, 63, 55, 8),
  pupil(41, 56),
  pupil(62, 53),
  line("M27 76h1M72 76h1M37 70q14 7 27-1"),
  plate(WHITE, "M46 73v6h8v-6z"),
);

/** A handyman in a hard hat, with spanners for ears. */
const medium = face(
  plate(DARK_STEEL, "M24 50H13l-6 5h8v8H7l6 5h11zM76 50h11l6 5h-8v8h8l-6 5H76z"),
  plate(STEEL, "M22 38h56v42q0 6-6 6H28q-6 0-6-6z"),
  plate(GOLD, "M22 34c0-28 56-28 56 0zM15 34h70v7H15z"),
  plate("#ff9a33", "M44 10h12v24H44z"),
  disc(GLOW, 37, 54, 8),
  disc(GLOW, 63, 54, 8),
  pupil(37, 54),
  pupil(63, 54),
  plate(WHITE, "M33 68h34q-3 12-17 12T33 68zM44 68v11M56 68v11"),
);

/** A guard with a frown behind its visor. */
const hard = face(
  plate(RED, "M27 29l-5-16 16 7zM42 19l8-13 8 13zM73 29l5-16-16 7z"),
  plate("#76829c", "M18 48c0-41 64-41 64 0v18H18z"),
  svg`<path class="shine" d="M33 29q5-5 12-6" />`,
  plate("#2b2030", "M13 36l37 6 37-6v20H13z"),
  svg`<path fill="#ff7361" stroke="none" d="M20 42l30 6 30-6v8l-30 4-30-4z" />`,
  plate(STEEL, "M15 63h17l4 4h28l4-4h17l-6 23H21z"),
  line("M38 79q12-6 24 0M25 72v6M75 72v6"),
);

/** A grandmaster with a crown, a monocle and a moustache. */
const expert = face(
  plate(GOLD, "M14 45h72v17H14z"),
  plate(STEEL, "M27 30h46l6 6v32L64 88H36L21 68V36z"),
  plate("#3a3566", "M28 37h44v27H28z"),
  plate(GOLD, "M28 30 22 9l16 10L50 5l12 14L78 9l-6 21z"),
  plate(RED, "M50 17l4 5-4 5-4-5z"),
  svg`<path fill="none" stroke=${GLOW} stroke-width="4" d="M33 49q5 5 11 0" />`,
  disc(GOLD, 63, 49, 13),
  disc(GLOW, 63, 49, 8),
  pupil(63, 49),
  line("M44 78v5M50 77v7M56 78v5"),
  plate(WHITE, "M50 65c-10-8-15 6-26-1 2 14 20 13 26 6 6 7 24 8 26-6-11 7-16-7-26 1z"),
);

export const ROBOTS: Record<Level, TemplateResult> = { easy, medium, hard, expert };
