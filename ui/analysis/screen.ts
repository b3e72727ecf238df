/** The analysis board: a position with the value of every move, from which a game can go on. */
import { html, type TemplateResult } from "lit-html";
import { BoardHost } from "../board/host";
import { tryingKeys } from "../board/shortcuts";
import { backAndTitle } from "../board/table-layout";
import { gradeSign } from "../coach/decisions";
import { expectation, gapIn, moveName, planOf } from "../coach/figures";
import { showWhy, whyButton } from "../coach/why";
import { asFailure } from "../kit/failure";
import { seatName } from "../kit/fields";
import { type GameId, type State, stateOf } from "../kit/game";
import { toolButton } from "../kit/icons";
import { labelled, t } from "../kit/words";
import { fillSeats } from "../people/seats-dialog";
import { announce } from "../platform/announce";
import { commands } from "../platform/commands";
import type { Analysis, Diagram, Failure, Ranked } from "../platform/generated";
import { shareTool } from "../share/dialog";
import { tellFailure } from "../widgets/dialog";
import type { RouteTo } from "../widgets/route";
import type { Frame, KeyGroup, Screen } from "../widgets/screen";
import "./analysis.css";

export class AnalysisScreen<G extends GameId> implements Screen {
  private readonly host: BoardHost<G>;
  private readonly diagram: Diagram;
  private selected: number;
  /** Null while the game is being solved. */
  private analysis: Analysis | null = null;

  static async open(frame: Frame, route: RouteTo<"analysis">): Promise<Screen> {
    const state = await commands.positionOf(route.diagram).catch((thrown) => {
      throw asFailure(thrown).kind === "malformed" ? { kind: "bad-address" } : thrown;
    });
    if (state.turn === null) throw { kind: "game-over" } satisfies Failure;
    return new AnalysisScreen(frame, stateOf(state), route);
  }

  private constructor(
    private readonly frame: Frame,
    state: State<G>,
    { diagram, selected = 0, sideIsOpen = false }: RouteTo<"analysis">,
  ) {
    [this.diagram, this.selected] = [diagram, selected];
    const play = (choice: string): void => this.explain(choice);
    this.host = new BoardHost(frame, state, { mode: () => "person", play });
    this.host.sideIsOpen = sideIsOpen;
    commands.analyse(diagram).then((analysis) => {
      this.analysis = analysis;
      this.select(this.selected);
    }, tellFailure);
  }

  get route(): RouteTo<"analysis"> {
    const [{ diagram, selected }, { sideIsOpen }] = [this, this.host];
    return { screen: "analysis", diagram, selected, sideIsOpen };
  }

  private get current(): Ranked | undefined {
    return this.analysis?.moves[this.selected];
  }

  layer(): (() => void) | undefined {
    return this.host.layer();
  }

  key(name: string): boolean {
    if (name === "y") this.explain(this.current?.choice.choice);
    return name === "y" || this.host.key(name);
  }

  shortcuts(): KeyGroup[] {
    return tryingKeys(this.host.state.game, { Y: "why-ask" });
  }

  render(): TemplateResult {
    const { frame, diagram, current, analysis } = this;
    const [title, text] = this.inWords(current);
    const hasChoice = (analysis?.moves.length ?? 0) > 1;
    const { game } = diagram;
    const edit = (): unknown =>
      frame.navigate({ screen: "editor", game, drafts: { [game]: diagram } });
    const foot = html`<section class="ending attempt analysis-foot sheet raised" aria-labelledby="selected-move">
      ${current && gradeSign(current.grade)}
      <div class="ending-words"><h2 id="selected-move">${title}</h2><p>${text}</p></div>
      ${whyButton(hasChoice ? () => this.explain(current?.choice.choice) : null)}
      <button type="button" class="btn btn-paper" data-button="edit" @click=${edit}>${t("analysis-edit")}</button>
      <button type="button" class="btn btn-primary" data-button="play-on"
        @click=${() => this.playOn()}>${t("analysis-play-on")}</button>
    </section>`;
    const body = html`<aside id="side" class="review candidates sheet raised" aria-labelledby="candidates-title">
      <h2 id="candidates-title">${t("analysis-moves")}</h2>
      <div class="review-details decisions"><ol>${analysis?.moves.map((move, rank) => this.row(move, rank))}</ol></div>
    </aside>`;
    const tools = backAndTitle(frame, t("analysis-title"));
    const side = { title: t("analysis-moves"), icon: "review", body } as const;
    const share = shareTool(() => ({ what: { kind: "position", diagram } }));
    const more = { moreTools: toolButton(share), menu: [share] };
    const parts = { moves: [], busy: !analysis, tools, ...more, foot, side };
    return this.host.render(parts, current && planOf<G>(current.choice));
  }

  private playOn(): Promise<void> {
    const { players, turn } = this.host.state;
    return fillSeats(this.frame, {
      title: t("analysis-play-on"),
      text: t("analysis-play-on-text"),
      players,
      own: turn ?? 1,
      label: seatName,
      start: (names, levels) => commands.startFrom(this.diagram, names, levels),
    });
  }

  private row(move: Ranked, rank: number): TemplateResult {
    const [[name, value], isCurrent] = [this.inWords(move), rank === this.selected];
    const pick = (): void => {
      this.select(rank);
      this.host.uncoverBoard();
    };
    return html`<li class=${isCurrent ? "current" : ""}>
      <button type="button" class="decision" aria-current=${isCurrent} @click=${pick}>
        ${gradeSign(move.grade)}<span><span class="who"><b>${name}</b></span><small>${value}</small></span>
      </button></li>`;
  }

  private inWords(move: Ranked | undefined): [name: string, value: string] {
    if (!this.analysis || !move) return [t("why-waiting"), ""];
    const { measure, exact, moves } = this.analysis;
    const [worth, cost] = [
      expectation(measure, move.choice),
      gapIn(measure, move.choice.value, move.cost),
    ];
    const facts = [exact ? worth : t("hint-estimated", { worth })];
    if (measure !== "outcome" && /[1-9]/.test(cost)) facts.push(t("hint-less", { cost }));
    const judged = t(moves.length > 1 ? `grade-${move.grade}` : "analysis-only-move");
    return [moveName(this.diagram.game, move.choice), labelled(judged, facts.join(" · "))];
  }

  private select(rank: number): void {
    this.selected = rank;
    announce(...this.inWords(this.current));
    this.frame.draw();
  }

  private explain(choice: string | undefined): void {
    showWhy({ kind: "diagram", diagram: this.diagram }, this.host.state, choice);
  }
}
