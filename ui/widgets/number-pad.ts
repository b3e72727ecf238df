/** A dialog with a key for each score that can be written, so that any score takes one tap. */
import { html, type TemplateResult } from "lit-html";
import { icon } from "../kit/icons";
import { keyName } from "../kit/keys";
import { spansOf, t } from "../kit/words";
import { announce } from "../platform/announce";
import { type Dialog, showDialog } from "./dialog";
import "./number-pad.css";

/** With more keys than this, they are small and stand in rows of five or ten. */
const FEW = 10;
/** Higher scores are rare, so in a long list their keys wait behind "More". */
const USUAL_UP_TO = 33;

export interface NumberPad {
  title(): string;
  /** The scores on offer, from the lowest up. */
  scores(): number[];
  /** The word on the key for 0. */
  zero?: string;
  /** A few words under a score. */
  caption?(score: number): unknown;
  /** The score that is written now. */
  current?(): number | null;
  /** Controls that change which scores are on offer. */
  fields?(redraw: () => void): unknown;
  /** Takes a score, and resolves with the reason if it is refused. The pad then opens again. */
  enter(score: number): Promise<string | null>;
  /** The same for a key that leaves no score at all. */
  empty?(): Promise<string | null>;
}

type Answer = number | "empty";

/** True from the opening of a pad until its score has been entered. */
let isInUse = false;

/**
 * Does nothing while the last score or move is still on its way. The board then shows the position
 * before it, so the pad would name one player and write for the next.
 */
export async function showNumberPad(pad: NumberPad): Promise<void> {
  if (isInUse || document.querySelector('.table-screen[aria-busy="true"]')) return;
  isInUse = true;
  await askUntilAccepted(pad).finally(() => {
    isInUse = false;
  });
}

async function askUntilAccepted(pad: NumberPad): Promise<void> {
  for (let problem: string | null = ""; problem !== null; ) {
    const keys: Keys = new Keys(pad, problem);
    const score = await showDialog<Answer>({
      title: pad.title,
      body: (dialog) => keys.render(dialog),
    });
    if (score === undefined) return;
    problem = await (score === "empty" ? (pad.empty?.() ?? null) : pad.enter(score));
  }
}

class Keys {
  private typed = "";
  private showsAll = false;

  constructor(
    private readonly pad: NumberPad,
    private problem: string,
  ) {}

  render(dialog: Dialog<Answer>): TemplateResult {
    const { pad } = this;
    const [all, current] = [pad.scores(), pad.current?.() ?? null];
    const isLong =
      !this.showsAll &&
      all.length > USUAL_UP_TO + 1 &&
      all.includes(USUAL_UP_TO + 1) &&
      (current ?? 0) <= USUAL_UP_TO;
    const shown = isLong ? all.filter((score) => score <= USUAL_UP_TO) : all;
    const focused = current !== null && all.includes(current) ? current : all[0];
    const showAll = (): void => {
      this.showsAll = true;
      dialog.draw();
      document.querySelector<HTMLElement>(`[data-score="${USUAL_UP_TO + 1}"]`)?.focus();
    };
    const changed = (): void => {
      [this.typed, this.problem] = ["", ""];
      dialog.draw();
    };
    const key = (score: number): TemplateResult =>
      html`<button type="button" role="menuitem" class="btn btn-paper" data-score=${score}
        ?autofocus=${score === focused} aria-current=${score === current} @click=${() => dialog.close(score)}>
        <b>${score === 0 ? (pad.zero ?? 0) : score}</b>${pad.caption?.(score)}</button>`;
    return html`<div class="number-pad-fields">${pad.fields?.(changed)}</div>
      <p class="number-pad-note ${this.problem ? "refused" : ""}" data-message>${this.note()}</p>
      <div class="number-pad ${all.length > FEW ? "many" : ""}" role="menu" aria-label=${t("pad-scores")}
        .style=${`--zero-span: ${all[1] ?? 1}`} @keydown=${(event: KeyboardEvent) => this.key(event, dialog)}>
        ${shown.map(key)}
        ${isLong ? html`<button type="button" role="menuitem" class="btn btn-paper" data-button="more-scores" aria-label=${t("pad-more")} @click=${showAll}><b>…</b></button>` : null}
        ${pad.empty && html`<button type="button" role="menuitem" class="btn btn-paper" data-button="empty" @click=${() => dialog.close("empty")}>${icon("eraser")} ${t("pad-empty")}</button>`}
      </div>`;
  }

  private note(): unknown {
    if (this.typed) return t("pad-typed", { typed: this.typed });
    return this.problem || html`<span class="for-keyboard">${t("pad-type")}</span>`;
  }

  /** A score can also be typed, and entered with Enter. */
  private key(event: KeyboardEvent, dialog: Dialog<Answer>): void {
    const name = keyName(event);
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (/^\d$/.test(name)) this.typed = (this.typed + name).slice(0, 3);
    else if (name === "Backspace") this.typed = this.typed.slice(0, -1);
    else if (name === "Enter" && this.typed) this.enterTyped(dialog);
    else if (name.startsWith("Arrow")) this.typed = "";
    else return;
    if (!name.startsWith("Arrow")) event.preventDefault();
    if (this.typed) this.problem = "";
    dialog.draw();
    if (this.typed) announce(this.typed);
  }

  private enterTyped(dialog: Dialog<Answer>): void {
    const [score, scores] = [Number(this.typed), this.pad.scores()];
    this.typed = "";
    if (scores.includes(score)) dialog.close(score);
    else {
      this.problem = t("pad-impossible", { score, scores: spansOf(scores) });
      announce(this.problem);
    }
  }
}
