/** Lays out the toolbar, a board and its side panel. */
import { html, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { GAMES } from "../games";
import { fullScreenTools } from "../kit/full-screen";
import type { EventOf, GameId, State } from "../kit/game";
import { type IconName, icon, iconButton, type Tool, toolButton } from "../kit/icons";
import { t } from "../kit/words";
import type { Frame } from "../widgets/screen";
import { muteTool } from "../widgets/settings-buttons";
import { turnTab } from "./ending";
import { showHowTo } from "./how-to";
import { moveLog } from "./log";
import { showToolMenu } from "./tool-menu";
import "./table.css";
import "./table-bar.css";
import "./phone.css";

export interface Parts<G extends GameId> {
  state: State<G>;
  moves: EventOf<G>[][];
  /** Whether a move would be ignored just now. */
  busy: boolean;
  tools: unknown;
  moreTools?: unknown;
  /** Those of the tools that a phone hides, for its menu. */
  menu?: Tool[];
  /** Whether the menu has tools that no bar has, so that every size of screen needs it. */
  showsMenu?: boolean;
  board: unknown;
  /** Called for a tap anywhere on the board. */
  tapped?: (() => void) | undefined;
  foot: unknown;
  /** Hints and the meter. */
  coach?: unknown;
  /** Above the log, once the game is over. */
  result?: unknown;
  /** Under the log. */
  logFoot?: unknown;
  /** Takes the place of the log. Its element has the id `side`. Null for no panel at all. */
  side?: { title: string; icon: IconName; body: unknown } | null | undefined;
}

/** In a narrow window the side panel is hidden until a button opens it. */
export interface SidePanel {
  isOpen: boolean;
  toggle(): void;
}

export function tableLayout<G extends GameId>(
  frame: Frame,
  panel: SidePanel,
  {
    state,
    moves,
    busy,
    tools,
    moreTools,
    menu = [],
    showsMenu,
    board,
    foot,
    coach,
    tapped,
    result,
    logFoot,
    side = {
      title: t(result ? "result-title" : "log-title"),
      icon: "log",
      body: moveLog(state, moves, result, logFoot),
    },
  }: Parts<G>,
): TemplateResult {
  const title = t(`${state.game}-title`);
  const general: Tool[] = [
    {
      icon: "help",
      label: t("how-to-title", { game: title }),
      run: () => showHowTo(state.game, state.options),
    },
    muteTool(frame),
    ...fullScreenTools(),
    { icon: "settings", label: t("settings-title"), run: () => frame.showSettings() },
  ];
  const sideTools =
    side && !panel.isOpen ? [{ icon: side.icon, label: side.title, run: panel.toggle }] : [];
  const showMenu = (): void => void showToolMenu([...menu, ...sideTools, ...general]);
  const beside = panel.isOpen || (!!coach && GAMES[state.game].tall);
  return html`<div class="table-screen ${panel.isOpen ? "side-open" : ""} ${beside ? "" : "one-column"}" data-game=${state.game}
      data-side=${side?.icon ?? "none"} data-moves=${moves.length} aria-busy=${live(String(busy))}>
      <header class="table-bar ${showsMenu ? "with-menu" : ""}">
        <div class="table-tools">${tools}</div>
        ${turnTab(state)}
        <div class="table-tools">
          ${
            side &&
            html`<button type="button" class="btn btn-quiet btn-icon side-toggle" aria-controls="side"
            aria-expanded=${panel.isOpen} aria-label=${side.title} title=${side.title}
            @click=${panel.toggle}>${icon(side.icon)}${icon("close")}</button>`
          }
          ${moreTools}
          ${general.map(toolButton)}
          ${iconButton("more", t("table-more"), showMenu)}
        </div>
      </header>
      <main class="table-main">
        <div class="board" role="application" aria-label=${title} @click=${tapped}>${board}</div>
        ${coach ? html`<section class="coach sheet raised" tabindex="0" aria-label=${t("coach-title")}>${coach}</section>` : null}
        ${foot}
        ${side?.body}
      </main>
    </div>`;
}

/** The start of the bar of a screen that is not a game in play. */
export function backAndTitle(frame: Frame, title?: string): TemplateResult {
  return html`${iconButton("back", t("go-back"), () => frame.back())}${title && html`<b class="review-title">${title}</b>`}`;
}
