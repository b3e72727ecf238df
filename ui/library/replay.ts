/** The replay screen: steps through a saved game, and offers to export, review or continue it. */
import { html, type TemplateResult } from "lit-html";
import { BoardHost } from "../board/host";
import { noteTools, shownNote } from "../board/note";
import { hasPicture, savePicture } from "../board/picture";
import { backAndTitle } from "../board/table-layout";
import { type Looked, lookUp, TIMELINE_KEYS, Timeline } from "../board/timeline";
import type { GameId, State } from "../kit/game";
import { icon, iconButton, type Tool } from "../kit/icons";
import { dayOf, t } from "../kit/words";
import { commands } from "../platform/commands";
import { tellFailure } from "../widgets/dialog";
import type { RouteTo } from "../widgets/route";
import type { Frame, KeyGroup, Screen } from "../widgets/screen";
import { askForDate } from "./date";
import { exportGame } from "./entry";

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
    const { frame, id, latest } = this;
    const isOver = latest.turn === null;
    const resume = (corrects: boolean) => (): void =>
      void frame.navigate({ screen: "game", id, corrects });
    const review = (): void => void frame.navigate({ screen: "review", id });
    const tools: Tool[] = [
      { icon: "export", label: t("replay-export"), run: () => exportGame(id) },
      { icon: "review", label: t("review-title"), run: review },
      ...noteTools(latest, (note) => {
        latest.note = note;
        frame.draw();
      }),
    ];
    if (isOver && hasPicture(latest))
      tools.push({ icon: "picture", label: t("picture-save"), run: () => savePicture(latest) });
    if (isOver && latest.has_pad)
      tools.push({ icon: "eraser", label: t("pad-correct"), run: resume(true) });
    const goOn = html`<button type="button" class="btn btn-primary replay-continue" @click=${resume(false)}>
      ${icon("play")}<span>${t("replay-continue")}</span></button>`;
    const buttons = tools.map((tool) => iconButton(tool.icon, tool.label, tool.run));
    const date = latest.takes_a_date ? latest.played_at : null;
    return this.host.render({
      moves: this.host.state.log,
      busy: !this.timeline.isCaughtUp,
      tools: [backAndTitle(frame), buttons, isOver ? null : goOn],
      menu: tools,
      logFoot: shownNote(latest),
      foot: this.timeline.render(date === null ? null : this.dateButton(date)),
    });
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
