/** The analysis board: a position with the value of every move, from which a game can go on. */
import { html, type TemplateResult } from "lit-html";
import { SinglePosition } from "../board/single-position";
import type { Parts } from "../board/table-layout";
import { gradeSign } from "../coach/decisions";
import { amountIn, expectation, moveName, planOf } from "../coach/figures";
import { showWhy, whyButton } from "../coach/why";
import { announce } from "../shared/announce";
import { commands } from "../shared/commands";
import type { GameId, PlanOf, Shortcuts, State } from "../shared/game";
import type { Analysis, Appraisal, Diagram, Grade } from "../shared/generated";
import { percentOf, t } from "../shared/words";
import { tellFailure } from "../widgets/dialog";
import type { Frame } from "../widgets/screen";
import { PositionEditor } from "./editor";
import { playOn } from "./play-on";
import "./analysis.css";

interface Candidate {
  move: Appraisal;
  grade: Grade;
}

/** The moves by their value, except that one which plays for the win leads. */
function candidates({ hint, grades }: Analysis): Candidate[] {
  const all = hint.choices.map((move, index) => ({ move, grade: grades[index] ?? "best" }));
  const leads = ({ move }: Candidate): number => Number(move.name === hint.for_the_win?.name);
  return all.sort((a, b) => leads(b) - leads(a));
}

/** Reads what follows `position/` in an address. Rust checks the rest. */
export function diagramAt(text: string): Diagram {
  try {
    return JSON.parse(decodeURIComponent(text)) as Diagram;
  } catch {
    throw { kind: "malformed", detail: t("analysis-bad-address") };
  }
}

export class AnalysisScreen<G extends GameId> extends SinglePosition<G> {
  readonly address: string;
  protected readonly keys: Shortcuts = { Y: "why-ask" };
  private analysis: Analysis | null = null;
  private selected: Candidate | undefined;

  /** `edit` leads to the editor that the position came from, if there is one. */
  constructor(
    frame: Frame,
    private readonly diagram: Diagram,
    back: () => void,
    private readonly edit?: () => void,
  ) {
    super(frame, back);
    this.address = `position/${encodeURIComponent(JSON.stringify(diagram))}`;
  }

  async load(): Promise<void> {
    if (this.loaded) return;
    const state = await commands.lookAt(this.diagram);
    if (state.turn === null) throw { kind: "game-over" };
    this.setPosition(state);
    // The position is shown while its game is solved.
    commands.analyse(this.diagram).then((analysis) => {
      this.analysis = analysis;
      this.select(candidates(analysis)[0]);
    }, tellFailure);
  }

  override key(name: string): boolean {
    if (name === "y") this.explain(this.selected?.move.choice);
    return name === "y" || super.key(name);
  }

  protected title(): string {
    return t("analysis-title");
  }

  protected advised(): PlanOf<G> | null {
    return this.selected ? planOf<G>(this.selected.move) : null;
  }

  protected tryMove(choice: string): void {
    this.explain(choice);
  }

  protected parts(state: State<G>): Pick<Parts<G>, "busy" | "foot" | "side"> {
    const { selected, analysis } = this;
    const [title, text] = selected ? this.inWords(selected) : [t("why-waiting"), ""];
    const hasChoice = (analysis?.hint.choices.length ?? 0) > 1;
    const foot = html`<section class="ending attempt analysis-foot sheet raised" aria-labelledby="selected-move">
      ${selected ? gradeSign(selected.grade) : null}
      <div class="ending-words"><h2 id="selected-move">${title}</h2><p>${text}</p></div>
      ${whyButton(hasChoice ? () => this.explain(selected?.move.choice) : null)}
      <button type="button" class="btn btn-paper" data-button="edit" @click=${() => this.change()}>${t("analysis-edit")}</button>
      <button type="button" class="btn btn-primary" data-button="play-on"
        @click=${() => playOn(this.frame, this.diagram, state)}>${t("analysis-play-on")}</button>
    </section>`;
    const body = html`<aside id="side" class="review candidates sheet raised" aria-labelledby="candidates-title">
      <h2 id="candidates-title">${t("analysis-moves")}</h2>
      <div class="review-details decisions"><ol>${analysis && candidates(analysis).map((each) => this.row(each))}</ol></div>
    </aside>`;
    return { busy: !analysis, foot, side: { title: t("analysis-moves"), icon: "review", body } };
  }

  private row(candidate: Candidate): TemplateResult {
    const [name, value] = this.inWords(candidate);
    const isCurrent = candidate.move === this.selected?.move;
    const pick = (): void => {
      this.select(candidate);
      this.layout.uncoverBoard();
    };
    return html`<li class=${isCurrent ? "current" : ""}>
      <button type="button" class="decision" aria-current=${isCurrent} @click=${pick}>
        ${gradeSign(candidate.grade)}<span><span class="who"><b>${name}</b></span><small>${value}</small></span>
      </button></li>`;
  }

  private inWords({ move, grade }: Candidate): [name: string, value: string] {
    if (!this.analysis || !this.loaded) return ["", ""];
    const [{ measure, choices }, { game, exact }] = [this.analysis.hint, this.loaded.state];
    const worth = expectation(measure, move);
    const cost = amountIn(measure, (choices[0]?.value ?? 0) - move.value);
    const facts = [
      exact ? worth : t("hint-estimated", { worth }),
      measure !== "outcome" && /[1-9]/.test(cost) && t("hint-less", { cost }),
      move.chance !== null &&
        t("hint-estimated", { worth: t("coach-to-win", { chance: percentOf(move.chance) }) }),
    ];
    const { for_the_win: bold } = this.analysis.hint;
    const role =
      move.name === bold?.name
        ? "hint-for-the-win"
        : bold && move === choices[0] && "hint-most-points";
    const judged = t(choices.length > 1 ? role || `grade-${grade}` : "analysis-only-move");
    return [moveName(game, move), `${judged}: ${facts.filter(Boolean).join(", ")}`];
  }

  private select(candidate: Candidate | undefined): void {
    this.selected = candidate;
    if (candidate) announce(...this.inWords(candidate));
    this.redraw();
  }

  private explain(choice: string | undefined): void {
    if (this.loaded) showWhy({ kind: "diagram", diagram: this.diagram }, this.loaded.state, choice);
  }

  private change(): void {
    if (this.edit) this.edit();
    else
      void this.frame.show(
        new PositionEditor(this.frame, this.diagram, () => void this.frame.show(this)),
      );
  }
}
