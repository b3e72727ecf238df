/** The replay screen: steps through a saved game or a link's, and offers what can be done with it. */
import { html, type TemplateResult } from "lit-html";
import { BoardHost } from "../board/host";
import { noteTools, shownNote } from "../board/note";
import { shareGameTool } from "../board/share-game";
import { backAndTitle, type Parts } from "../board/table-layout";
import { type Looked, lookUp, TIMELINE_KEYS, Timeline } from "../board/timeline";
import type { GameId, State } from "../kit/game";
import { icon, type Tool, toolButton } from "../kit/icons";
import { dayOf, t } from "../kit/words";
import { commands } from "../platform/commands";
import { tellFailure } from "../widgets/dialog";
import { isCode, type RouteTo } from "../widgets/route";
import type { Frame, KeyGroup, Screen } from "../widgets/screen";
import { askForDate } from "./date";
import { exportGame } from "./entry";
import { linkedGameActions } from "./linked-game";

type OwnParts<G extends GameId> = Pick<Parts<G>, "tools" | "menu" | "foot">;

export class Replay<G extends GameId> implements Screen {
  private readonly host: BoardHost<G>;
  private readonly timeline: Timeline<G>;
  private readonly latest: State<G>;

  static async open(frame: Frame, { id, moves }: RouteTo<"replay">): Promise<Screen> {
    return new Replay(frame, id, await lookUp(id, moves));
  }

  private constructor(
    private readonly frame: Frame,
    private readonly id: string,
    { latest, shown }: Looked<G>,
  ) {
    this.latest = latest;
    this.host = new BoardHost(frame, shown, { mode: () => "watching" });
    this.timeline = new Timeline(this.host, latest);
  }

  get route(): RouteTo<"replay"> {
    return { screen: "replay", id: this.id, moves: this.timeline.wanted };
  }

  layer(): (() => void) | undefined {
    return this.host.layer();
  }

  key(name: string): boolean {
    return this.timeline.key(name) || this.host.key(name);
  }

  shortcuts(): KeyGroup[] {
    return [TIMELINE_KEYS];
  }

  render(): TemplateResult {
    return this.host.render({
      moves: this.host.state.log,
      busy: !this.timeline.isCaughtUp,
      logFoot: shownNote(this.latest),
      ...(isCode(this.id) ? this.ofLinkedGame() : this.ofSavedGame()),
    });
  }

  private ofLinkedGame(): OwnParts<G> {
    const [{ frame, latest }, share] = [this, shareGameTool(this.latest)];
    return {
      tools: [backAndTitle(frame), toolButton(share)],
      menu: [share],
      foot: html`<div class="linked-foot">${this.timeline.render(null)}${linkedGameActions(frame, latest)}</div>`,
    };
  }

  private ofSavedGame(): OwnParts<G> {
    const { frame, id, latest } = this;
    const isOver = latest.turn === null;
    const resume = (corrects: boolean) => (): void =>
      void frame.navigate({ screen: "game", id, corrects });
    const review = (): void => void frame.navigate({ screen: "review", id });
    const tools: Tool[] = [
      { icon: "export", label: t("replay-export"), run: () => exportGame(id) },
      shareGameTool(latest),
      { icon: "review", label: t("review-title"), run: review },
      ...noteTools(latest, (note) => {
        latest.note = note;
        frame.draw();
      }),
    ];
    if (isOver && latest.has_pad)
      tools.push({ icon: "eraser", label: t("pad-correct"), run: resume(true) });
    const goOn = html`<button type="button" class="btn btn-primary replay-continue" @click=${resume(false)}>
      ${icon("play")}<span>${t("replay-continue")}</span></button>`;
    const date = latest.takes_a_date ? latest.played_at : null;
    return {
      tools: [backAndTitle(frame), tools.map(toolButton), isOver ? null : goOn],
      menu: tools,
      foot: this.timeline.render(date === null ? null : this.dateButton(date)),
    };
  }

  private dateButton(date: number): TemplateResult {
    const change = async (): Promise<void> => {
      if (!(await askForDate(this.id, date))) return;
      this.latest.played_at = (await commands.positionAfter(this.id, 0)).played_at;
      this.frame.draw();
    };
    return html`<button type="button" class="btn btn-paper replay-date" data-button="calendar" title=${t("date-title")}
      @click=${() => change().catch(tellFailure)}>${icon("calendar")}
      <span class="visually-hidden">${t("date-title")}:</span> ${dayOf(date)}</button>`;
  }
}
