/** Draws the finished card as a picture, in the colours of the theme. */
import { shapePath } from "../../kit/badge";
import type { State } from "../../kit/game";
import { dayOf, localName, t } from "../../kit/words";
import type { Player } from "../../platform/generated";
import { boxName, cardName, extraBonusName } from "./names";

/** The layout's lengths. The picture has `SCALE` pixels for each, so that it stays sharp on a phone. */
const [MARGIN, TITLE, HEAD, ROW, FOOT] = [24, 64, 60, 32, 48];
const [LABEL, COLUMN, PADDING, SCALE] = [200, 120, 14, 2];
const NAME_FONT = "800 17px";

interface Line {
  label: string;
  values: unknown[];
  isSum?: boolean;
}

function linesOf({ view, players }: State<"yahtzee">): Line[] {
  const boxes: Line[] = view.rows.map((row) => ({
    label: boxName(row.score_box),
    values: row.points,
  }));
  const upper = view.rows.findLastIndex(({ face }) => face !== null) + 1;
  const sum = (label: string, values: number[]): Line => ({
    label,
    values: values.map((value) => (value > 0 ? `+${value}` : 0)),
    isSum: true,
  });
  const upperTotal = {
    label: t("yahtzee-sum-upper"),
    values: view.columns.map((card) => card.upper_total),
    isSum: true,
  };
  const upperBonuses = view.columns.map((card) => card.upper_bonus);
  const yahtzeeBonuses = view.columns.map((card) => card.yahtzee_bonus);
  const handicaps = players.map(({ handicap }) => handicap ?? 0);
  return [
    ...boxes.slice(0, upper),
    ...(view.card.upper_bonus ? [upperTotal, sum(t("yahtzee-sum-upper-bonus"), upperBonuses)] : []),
    ...boxes.slice(upper),
    ...(view.card.extra ? [sum(extraBonusName(view.card), yahtzeeBonuses)] : []),
    ...(handicaps.some(Boolean) ? [sum(t("yahtzee-sum-handicap"), handicaps)] : []),
  ];
}

/** A canvas knows no CSS variables, so we have the page work each colour out. */
function colour(name: string): string {
  const probe = document.body.appendChild(document.createElement("span"));
  probe.style.cssText = `forced-color-adjust: none; color: var(--hotseat-${name})`;
  const { color } = getComputedStyle(probe);
  probe.remove();
  return color;
}

/** Draws in the layout's lengths, from the card's top left corner. */
class Pen {
  private readonly family = getComputedStyle(document.body).fontFamily;

  constructor(private readonly context: CanvasRenderingContext2D) {
    context.scale(SCALE, SCALE);
    context.translate(MARGIN, MARGIN + TITLE);
    context.textBaseline = "middle";
  }

  box(fill: string, x: number, y: number, width: number, height: number): void {
    this.context.fillStyle = colour(fill);
    this.context.fillRect(x, y, width, height);
  }

  /** Text that is too wide for its `room` is narrowed to fit. */
  text(
    words: unknown,
    fill: string,
    font: string,
    [x, y]: Point,
    room: number,
    centred = false,
  ): void {
    this.context.fillStyle = colour(fill);
    this.context.font = `${font} ${this.family}`;
    this.context.textAlign = centred ? "center" : "left";
    this.context.fillText(String(words), x, y, room);
  }

  shape(player: Player, fill: string, [x, y]: Point): void {
    const path = new Path2D();
    path.addPath(new Path2D(shapePath(player)), new DOMMatrix().translate(x, y).scale(0.8));
    this.context.fillStyle = colour(fill);
    this.context.fill(path);
  }
}

type Point = [number, number];

export function picture(state: State<"yahtzee">, headline: string): HTMLCanvasElement {
  const { players, view, scores, winners } = state;
  const lines = linesOf(state);
  const canvas = document.createElement("canvas");
  const context = canvas.getContext("2d");
  if (!context) throw new Error("there is no canvas to draw on");
  context.font = `${NAME_FONT} ${getComputedStyle(document.body).fontFamily}`;
  const names = players.map((player) => context.measureText(localName(player)).width + PADDING);
  const column = Math.ceil(Math.max(COLUMN, (2 * COLUMN) / players.length, ...names));
  const [width, bottom] = [LABEL + column * players.length, HEAD + ROW * lines.length];
  const [outerWidth, outerHeight] = [width + 2 * MARGIN, TITLE + bottom + FOOT + 2 * MARGIN];
  [canvas.width, canvas.height] = [SCALE * outerWidth, SCALE * outerHeight];
  const pen = new Pen(context);
  const middleOf = (index: number): number => LABEL + column * (index + 0.5);
  const [labelRoom, room] = [LABEL - 2 * PADDING, column - PADDING];

  pen.box("felt", -MARGIN, -MARGIN - TITLE, outerWidth, outerHeight);
  pen.text(headline, "on-felt", "900 28px", [0, 14 - TITLE], width);
  const about = [
    t("yahtzee-title"),
    cardName(view.card),
    dayOf(state.played_at ?? Date.now(), { year: "numeric" }),
    "Hotseat",
  ];
  pen.text(about.join(" · "), "on-felt", "600 15px", [0, 44 - TITLE], width);
  pen.box("paper", 0, 0, width, bottom + FOOT);

  for (const [at, { label, values, isSum }] of lines.entries()) {
    const top = HEAD + ROW * at;
    if (isSum) pen.box("shade", 0, top, width, ROW);
    pen.box("line", 0, top, width, 1);
    pen.text(label, "ink", "700 16px", [PADDING, top + ROW / 2 + 1], labelRoom);
    for (const [index, value] of values.entries()) {
      const place: Point = [middleOf(index), top + ROW / 2 + 1];
      pen.text(value, value === 0 ? "muted" : "ink", "800 18px", place, room, true);
    }
  }
  pen.box("line", 0, bottom, width, 1);
  pen.text(t("yahtzee-sum-total"), "ink", "900 22px", [PADDING, bottom + FOOT / 2], labelRoom);
  for (const [index, player] of players.entries()) {
    const [own, x, left] = [`player-${player.badge}`, middleOf(index), LABEL + column * index];
    const won = !!winners?.includes(index + 1);
    pen.box("line", left, HEAD, 1, bottom - HEAD + FOOT);
    pen.box(own, left, 0, column, HEAD);
    pen.shape(player, "paper", [x, 18]);
    pen.text(localName(player), "paper", NAME_FONT, [x, 44], room, true);
    if (won) pen.box(own, left, bottom, column, FOOT);
    pen.text(scores[index], won ? "paper" : own, "900 26px", [x, bottom + FOOT / 2], room, true);
  }
  return canvas;
}
