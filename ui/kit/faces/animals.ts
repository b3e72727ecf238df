/** Twelve animal heads that people pick as their portrait, each in a square of 100 units. */
import { svg, type TemplateResult } from "lit-html";
import type { Portrait } from "../../platform/generated";

const WHITE = "#fff";
const CREAM = "#ffe9c7";
const PINK = "#ff9fae";
const GOLD = "#ffc933";
const MOUTH = "#b8324f";
const CHARCOAL = "#494258";

const solid = (fill: string, d: string) => svg`<path fill=${fill} d=${d} />`;
const patch = (fill: string, d: string) => svg`<path fill=${fill} stroke="none" d=${d} />`;
const line = (d: string) => svg`<path fill="none" d=${d} />`;
const ink = (d: string) => svg`<path class="ink-fill" d=${d} />`;

/** The path of an ellipse around a centre. */
const oval = (x: number, y: number, rx: number, ry = rx) =>
  `M${x - rx} ${y}a${rx} ${ry} 0 1 0 ${2 * rx} 0 ${rx} ${ry} 0 1 0 ${-2 * rx} 0z`;

/** An ellipse and its mirror image. */
const ovals = (x: number, y: number, rx: number, ry = rx) =>
  oval(x, y, rx, ry) + oval(100 - x, y, rx, ry);

const eye = (x: number, y: number, r = 5) =>
  svg`${ink(oval(x, y, r, r + 1))}${patch(WHITE, oval(x + 1, y - 2, 2))}`;
const eyes = (x: number, y: number, r = 5) => [eye(x, y, r), eye(100 - x, y, r)];
const cheeks = (x: number, y: number) => patch(PINK, ovals(x, y, 6, 4));
const nose = (y: number) => ink(`M50 ${y}c12 0 6 9 0 9s-12-9 0-9z`);
const smile = (y: number) => line(`M40 ${y}q6 7 10-2 4 9 10 2`);

const face = (...parts: (TemplateResult | TemplateResult[])[]) => svg`${parts}`;

const fox = face(
  solid(
    "#ff8a33",
    "M20 46Q11 26 17 8q17 4 25 18h16q8-14 25-18 6 18-3 38l11 14Q74 79 50 87 26 79 9 60z",
  ),
  patch("#7a3b28", "M23 17q8 4 12 11l-11 9q-3-10-1-20zM77 17q-8 4-12 11l11 9q3-10 1-20z"),
  patch(WHITE, "M12 60q27-7 38 9 11-16 38-9Q73 78 50 85 27 78 12 60z"),
  eye(36, 50),
  line("M59 51q6-7 12-1M41 74q10 8 20-2"),
  nose(62),
);

const cat = face(
  solid(
    "#a9b4c9",
    "M17 46q-3-17 2-33 13 3 21 14 10-2 20 0 8-11 21-14 5 16 2 33c9 26-10 38-33 38S8 72 17 46z",
  ),
  patch(PINK, "M23 21l11 10-11 8zM77 21 66 31l11 8z"),
  patch("#66718c", "M41 29h5l-2 11zM47 28h6l-3 15zM54 29h5l-3 11z"),
  patch(WHITE, oval(50, 71, 16, 11)),
  solid("#d4f06a", "M25 51q13-12 18 5-16 7-18-5zM75 51q-13-12-18 5 16 7 18-5z"),
  ink(ovals(35, 52, 3, 6)),
  patch("#f0627e", "M43 62h14l-7 8z"),
  smile(71),
  line("M25 64 7 61M26 70 10 74M75 64l18-3M74 70l16 4"),
);

const dog = face(
  solid("#fff6e6", "M50 16c22 0 28 14 29 38 1 20-13 27-29 27s-30-7-29-27c1-24 7-38 29-38z"),
  patch("#e3a55c", oval(63, 44, 11, 13)),
  solid(
    "#96572f",
    "M33 19C14 14 3 44 8 59c4 10 15 6 17-6q1-20 8-34zM67 19c19-5 30 25 25 40-4 10-15 6-17-6q-1-20-8-34z",
  ),
  eyes(38, 45),
  solid("#ff7d92", "M43 71l7-3 7 3v9c0 11-14 11-14 0z"),
  line("M35 66q8 11 15 1 7 10 15-1M50 62v15"),
  ink(oval(50, 58, 8, 6)),
);

const bear = face(
  solid("#b0733f", ovals(25, 26, 13)),
  patch(CREAM, ovals(25, 26, 6)),
  solid("#b0733f", "M50 20c22 0 35 16 35 37 0 20-16 28-35 28s-35-8-35-28c0-21 13-37 35-37z"),
  patch(CREAM, oval(50, 67, 18, 15)),
  eyes(35, 48),
  nose(56),
  line("M50 64v9M41 70q9 8 18 0M30 37q4-4 8-2M70 37q-4-4-8-2"),
);

const rabbit = face(
  solid(
    WHITE,
    "M31 46C17 22 22 4 33 4s14 18 13 37h8C52 18 58 6 70 7c12 1 22 16 18 23-4 5-13 0-17-5q2 10-2 21c20 16 14 41-19 41S11 62 31 46z",
  ),
  patch(PINK, "M37 41C26 24 29 11 33 11s9 13 4 30zM61 41q-3-21 6-25 0 14-6 25z"),
  eyes(37, 59),
  cheeks(29, 70),
  patch("#f0627e", oval(50, 66, 5, 3)),
  line("M39 72q11 5 22 0M45 74v7h10v-7"),
);

const owl = face(
  solid("#b98f6e", "M18 34q-6-10-4-21l19 9q17-6 34 0l19-9q2 11-4 21c12 30-2 53-32 53S6 64 18 34z"),
  solid(CREAM, "M50 40C34 21 16 37 18 52c2 17 22 21 32 11 10 10 30 6 32-11 2-15-16-31-32-12z"),
  patch(GOLD, ovals(35, 50, 12)),
  eyes(35, 50, 7),
  solid("#ff8a33", "M43 61q7-8 14 0l-7 13z"),
  line("M33 75q4 6 8 2M59 77q4 4 8-2"),
);

const frog = face(
  solid("#8edb52", "M18 44C6 16 42 7 46 32h8c4-25 40-16 28 12 17 20 4 39-32 39S1 64 18 44z"),
  solid(WHITE, ovals(31, 33, 9)),
  eyes(32, 33),
  cheeks(21, 56),
  solid(MOUTH, "M27 58q23 8 46 0-5 17-23 17T27 58z"),
  patch(PINK, oval(50, 70, 10, 4)),
  ink(ovals(45, 50, 2)),
);

const panda = face(
  solid(CHARCOAL, ovals(24, 27, 13)),
  solid(WHITE, oval(50, 53, 36, 32)),
  patch(CHARCOAL, "M40 38c11 4 3 22-8 24-16 1-9-28 8-24zM60 38c-11 4-3 22 8 24 16 1 9-28-8-24z"),
  patch(WHITE, ovals(35, 49, 5)),
  ink(ovals(36, 49, 3)),
  nose(59),
  smile(71),
  solid("#8edb52", "M41 74Q26 72 17 85q17 4 24-11z"),
);

const lion = face(
  solid(
    "#cf6322",
    "M50 16q14-9 21 6 16 1 13 18 10 11 0 22 2 16-14 17-7 13-20 7-13 6-20-7-16-1-14-17-10-11 0-22-3-17 13-18 7-15 21-6z",
  ),
  solid(GOLD, ovals(32, 33, 7)),
  solid(GOLD, "M50 33q24-9 24 20c0 16-11 25-24 25s-24-9-24-25q0-29 24-20z"),
  patch(CREAM, oval(50, 65, 15, 10)),
  eyes(39, 48),
  nose(55),
  smile(66),
);

const penguin = face(
  solid(
    "#3c4f78",
    "M45 17l-5-9 11 6 6-8 1 11c19 4 27 19 27 38 0 22-16 31-35 31s-35-9-35-31c0-20 10-35 30-38z",
  ),
  patch(WHITE, "M50 44C42 23 21 33 21 58c0 16 13 24 29 24s29-8 29-24c0-25-21-35-29-14z"),
  eyes(37, 51),
  cheeks(29, 63),
  solid("#ffa726", "M39 62q11-11 22 0-11 18-22 0z"),
  solid("#f0524f", "M20 75q30 13 60 0l1 8q-31 16-62 0z"),
);

const mouse = face(
  solid("#cfc4c4", ovals(23, 30, 19)),
  patch(PINK, ovals(23, 30, 12)),
  solid("#cfc4c4", "M50 32c18 0 28 13 27 27S60 87 50 87 24 73 23 59s9-27 27-27z"),
  eyes(39, 56),
  line("M32 68 15 66M34 73l-14 6M68 68l17-2M66 73l14 6"),
  smile(75),
  solid("#ff7d92", oval(50, 68, 5, 4)),
);

const monkey = face(
  solid("#ffcf9e", ovals(16, 51, 11)),
  solid(
    "#7d4a2e",
    "M44 19q0-8 7-12l1 8 9-4-2 8c15 4 22 16 22 33 0 22-13 34-31 34S19 74 19 52c0-18 9-30 25-33z",
  ),
  patch("#ffcf9e", "M50 38C37 22 19 41 30 56c-11 15 3 27 20 27s31-12 20-27c11-15-7-34-20-18z"),
  eyes(39, 46),
  ink(ovals(47, 57, 2)),
  solid(WHITE, "M35 65q15 2 30-3-2 14-15 14-11 0-15-11z"),
  line("M11 50q3-4 7 1M89 50q-3-4-7 1"),
);

export const ANIMALS: Record<Portrait, TemplateResult> = {
  fox,
  cat,
  dog,
  bear,
  rabbit,
  owl,
  frog,
  panda,
  lion,
  penguin,
  mouse,
  monkey,
};
