/** The Bootstrap Icons in use. Screen readers skip them, so each control needs its own label. */

import square2 from "bootstrap-icons/icons/2-square-fill.svg?raw";
import square3 from "bootstrap-icons/icons/3-square-fill.svg?raw";
import square4 from "bootstrap-icons/icons/4-square-fill.svg?raw";
import square5 from "bootstrap-icons/icons/5-square-fill.svg?raw";
import redo from "bootstrap-icons/icons/arrow-clockwise.svg?raw";
import undo from "bootstrap-icons/icons/arrow-counterclockwise.svg?raw";
import down from "bootstrap-icons/icons/arrow-down.svg?raw";
import back from "bootstrap-icons/icons/arrow-left.svg?raw";
import up from "bootstrap-icons/icons/arrow-up.svg?raw";
import edges from "bootstrap-icons/icons/arrows-move.svg?raw";
import steps from "bootstrap-icons/icons/bar-chart-fill.svg?raw";
import calendar from "bootstrap-icons/icons/calendar-event.svg?raw";
import check from "bootstrap-icons/icons/check-lg.svg?raw";
import previous from "bootstrap-icons/icons/chevron-left.svg?raw";
import next from "bootstrap-icons/icons/chevron-right.svg?raw";
import clock from "bootstrap-icons/icons/clock-history.svg?raw";
import copy from "bootstrap-icons/icons/copy.svg?raw";
import minus from "bootstrap-icons/icons/dash-lg.svg?raw";
import sweep from "bootstrap-icons/icons/dice-3-fill.svg?raw";
import unsort from "bootstrap-icons/icons/dice-5.svg?raw";
import exportIcon from "bootstrap-icons/icons/download.svg?raw";
import eraser from "bootstrap-icons/icons/eraser-fill.svg?raw";
import quick from "bootstrap-icons/icons/fast-forward-fill.svg?raw";
import flag from "bootstrap-icons/icons/flag-fill.svg?raw";
import fullScreen from "bootstrap-icons/icons/fullscreen.svg?raw";
import smallScreen from "bootstrap-icons/icons/fullscreen-exit.svg?raw";
import settings from "bootstrap-icons/icons/gear-fill.svg?raw";
import gift from "bootstrap-icons/icons/gift-fill.svg?raw";
import chart from "bootstrap-icons/icons/graph-up.svg?raw";
import grid from "bootstrap-icons/icons/grid-fill.svg?raw";
import home from "bootstrap-icons/icons/house-door-fill.svg?raw";
import picture from "bootstrap-icons/icons/image.svg?raw";
import info from "bootstrap-icons/icons/info-lg.svg?raw";
import paper from "bootstrap-icons/icons/journal-text.svg?raw";
import hint from "bootstrap-icons/icons/lightbulb-fill.svg?raw";
import charge from "bootstrap-icons/icons/lightning-charge-fill.svg?raw";
import link from "bootstrap-icons/icons/link-45deg.svg?raw";
import log from "bootstrap-icons/icons/list-ul.svg?raw";
import lock from "bootstrap-icons/icons/lock-fill.svg?raw";
import review from "bootstrap-icons/icons/mortarboard-fill.svg?raw";
import pencil from "bootstrap-icons/icons/pencil-fill.svg?raw";
import people from "bootstrap-icons/icons/people-fill.svg?raw";
import play from "bootstrap-icons/icons/play-fill.svg?raw";
import plus from "bootstrap-icons/icons/plus-lg.svg?raw";
import help from "bootstrap-icons/icons/question-lg.svg?raw";
import moreSteps from "bootstrap-icons/icons/reception-4.svg?raw";
import computer from "bootstrap-icons/icons/robot.svg?raw";
import analyse from "bootstrap-icons/icons/search.svg?raw";
import send from "bootstrap-icons/icons/send-fill.svg?raw";
import share from "bootstrap-icons/icons/share-fill.svg?raw";
import shield from "bootstrap-icons/icons/shield-fill.svg?raw";
import smash from "bootstrap-icons/icons/shield-slash-fill.svg?raw";
import shuffle from "bootstrap-icons/icons/shuffle.svg?raw";
import sort from "bootstrap-icons/icons/sort-numeric-down.svg?raw";
import star from "bootstrap-icons/icons/star-fill.svg?raw";
import clover from "bootstrap-icons/icons/suit-club-fill.svg?raw";
import more from "bootstrap-icons/icons/three-dots.svg?raw";
import language from "bootstrap-icons/icons/translate.svg?raw";
import trash from "bootstrap-icons/icons/trash3-fill.svg?raw";
import trophy from "bootstrap-icons/icons/trophy-fill.svg?raw";
import importIcon from "bootstrap-icons/icons/upload.svg?raw";
import muted from "bootstrap-icons/icons/volume-mute-fill.svg?raw";
import sound from "bootstrap-icons/icons/volume-up-fill.svg?raw";
import close from "bootstrap-icons/icons/x-lg.svg?raw";
import { html, type TemplateResult } from "lit-html";
import { unsafeHTML } from "lit-html/directives/unsafe-html.js";

const ICONS = {
  analyse,
  back,
  calendar,
  chart,
  clock,
  export: exportIcon,
  import: importIcon,
  next,
  previous,
  pencil,
  trash,
  close,
  clover,
  flag,
  grid,
  help,
  computer,
  hint,
  home,
  info,
  lock,
  log,
  muted,
  settings,
  sound,
  more,
  moreSteps,
  people,
  play,
  plus,
  redo,
  review,
  shield,
  square2,
  square3,
  square4,
  square5,
  minus,
  star,
  steps,
  trophy,
  undo,
  up,
  down,
  shuffle,
  sort,
  unsort,
  gift,
  check,
  eraser,
  paper,
  picture,
  quick,
  copy,
  charge,
  smash,
  sweep,
  edges,
  fullScreen,
  smallScreen,
  language,
  link,
  send,
  share,
};

export type IconName = keyof typeof ICONS;

/** Something to do, for a button of the bar or a line of its menu. */
export interface Tool {
  icon: IconName;
  label: string;
  run(): void;
}

export function icon(name: IconName): TemplateResult {
  return html`<span class="icon" aria-hidden="true">${unsafeHTML(ICONS[name])}</span>`;
}

export function iconButton(
  name: IconName,
  label: string,
  click: () => void,
  takesLostFocus = false,
): TemplateResult {
  return html`<button type="button" class="btn btn-quiet btn-icon" data-button=${name} ?data-focus=${takesLostFocus}
    aria-label=${label} title=${label} @click=${click}>${icon(name)}</button>`;
}

export function toolButton({ icon: name, label, run }: Tool): TemplateResult {
  return iconButton(name, label, run);
}

/** The mark on a control that the coach points out. */
export function adviceMark(advised: boolean): TemplateResult | null {
  return advised ? html`<span class="advice-mark">${icon("hint")}</span>` : null;
}
