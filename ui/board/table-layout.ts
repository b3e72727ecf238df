/** Lays out the toolbar, the board and the log, both for a game in play and for a replay. */
import { html, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { GAMES } from "../games";
import type { EventOf, GameId, State } from "../shared/game";
import { type IconName, icon, iconButton, type Tool } from "../shared/icons";
import { t } from "../shared/words";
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
  board: unknown;
  foot: unknown;
  /** Hints and the meter. */
  coach?: unknown;
  /** Under the log. */
  logFoot?: unknown;
  /** Takes the place of the log. Its element has the id `side`. Null for no panel at all. */
  side?: { title: string; icon: IconName; body: unknown } | null | undefined;
}

export class TableLayout {
  /** Whether the side panel is open. In a narrow window it is hidden until a button opens it. */
  sideOpen = false;

  constructor(private readonly frame: Frame) {}

  /** Closes the side panel. Returns whether there was anything to close. */
  closeSide(): boolean {
    const toggle = document.querySelector<HTMLElement>(".side-toggle");
    if (!this.sideOpen || !toggle?.offsetParent) return false;
    if (document.activeElement?.closest("#side")) toggle.focus();
    this.sideOpen = false;
    this.frame.draw();
    return true;
  }

  /** Closes the side panel if it has taken the board's place, as it does on a phone. */
  uncoverBoard(): void {
    if (!document.querySelector<HTMLElement>(".board")?.offsetParent) this.closeSide();
  }

  /** Sets `busy` until the next render. A whole redraw for this would delay the move's result. */
  markBusy(): void {
    document.querySelector(".table-screen")?.setAttribute("aria-busy", "true");
  }

  render<G extends GameId>({
    state,
    moves,
    busy,
    tools,
    moreTools,
    menu = [],
    board,
    foot,
    coach,
    logFoot,
    side = { title: t("log-title"), icon: "log", body: moveLog(state, moves, logFoot) },
  }: Parts<G>): TemplateResult {
    const title = t(`${state.game}-title`);
    const toggleSide = (): void => {
      this.sideOpen = !this.sideOpen;
      this.frame.draw();
    };
    const general: Tool[] = [
      {
        icon: "help",
        label: t("how-to-title", { game: title }),
        run: () => showHowTo(state.game, state.options),
      },
      muteTool(this.frame),
      { icon: "settings", label: t("settings-title"), run: () => this.frame.showSettings() },
    ];
    const sideTools =
      side && !this.sideOpen ? [{ icon: side.icon, label: side.title, run: toggleSide }] : [];
    const showMenu = (): void => void showToolMenu([...menu, ...sideTools, ...general]);
    const beside = this.sideOpen || (!!coach && GAMES[state.game].tall);
    return html`<div class="table-screen ${this.sideOpen ? "side-open" : ""} ${beside ? "" : "one-column"}" data-game=${state.game}
      data-side=${side?.icon ?? "none"} data-moves=${moves.length} aria-busy=${live(String(busy))}>
      <header class="table-bar">
        <div class="table-tools">${tools}</div>
        ${turnTab(state)}
        <div class="table-tools">
          ${
            side &&
            html`<button type="button" class="btn btn-quiet btn-icon side-toggle" aria-controls="side"
            aria-expanded=${this.sideOpen} aria-label=${side.title} title=${side.title}
            @click=${toggleSide}>${icon(side.icon)}${icon("close")}</button>`
          }
          ${moreTools}
          ${general.map((tool) => iconButton(tool.icon, tool.label, tool.run))}
          ${iconButton("more", t("table-more"), showMenu)}
        </div>
      </header>
      <main class="table-main">
        <div class="board" role="application" aria-label=${title}>${board}</div>
        ${coach ? html`<section class="coach sheet raised" tabindex="0" aria-label=${t("coach-title")}>${coach}</section>` : null}
        ${foot}
        ${side?.body}
      </main>
    </div>`;
  }
}
