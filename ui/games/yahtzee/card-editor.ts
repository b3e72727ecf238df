/** The screen on which a family makes its own card. */
import { html, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { icon, iconButton, toolButton } from "../../kit/icons";
import { announceSaved } from "../../kit/saved-file";
import { remember, setups } from "../../kit/settings";
import { numberOf, t } from "../../kit/words";
import { announce } from "../../platform/announce";
import { commands } from "../../platform/commands";
import type { BoxFile, Card, CardFile } from "../../platform/generated";
import { shareTool } from "../../share/dialog";
import { confirm, redrawDialogs, tellFailure } from "../../widgets/dialog";
import { page } from "../../widgets/page";
import type { RouteTo } from "../../widgets/route";
import type { Frame, Screen } from "../../widgets/screen";
import { editBox } from "./box-editor";
import { boxHint, example } from "./box-rules";
import { CheckedDraft } from "./card-draft";
import { bonusFields, extraFields, turnFields } from "./card-rules-form";
import { boxName } from "./names";
import "./card-editor.css";

const MOST_BOXES = 24;

export class CardEditor implements Screen {
  private readonly draft: CheckedDraft;
  private isChanged: boolean;
  /** What was last said to a screen reader of the card as a whole. */
  private said = "";

  constructor(
    private readonly frame: Frame,
    private readonly opened: RouteTo<"card">,
  ) {
    this.isChanged = opened.isChanged ?? false;
    this.draft = new CheckedDraft(opened.draft.file, () => this.redraw(), tellFailure);
  }

  get route(): RouteTo<"card"> {
    const { opened, isChanged } = this;
    return { ...opened, draft: { ...opened.draft, file: this.draft.file }, isChanged };
  }

  load(): Promise<void> {
    return this.draft.checked;
  }

  /** Back asks before it drops changes. */
  layer(): (() => void) | undefined {
    return this.isChanged ? () => void this.leave() : undefined;
  }

  render(): TemplateResult {
    const { file, problem } = this.draft;
    const change = (next: CardFile): void => this.change(next);
    const submit = (event: Event): void => {
      event.preventDefault();
      // Enter in a field only confirms that field.
      if (!(document.activeElement instanceof HTMLInputElement))
        this.frame.alone(() => this.save());
      else document.activeElement.dispatchEvent(new Event("change"));
    };
    const isFull = file.box.length >= MOST_BOXES;
    const body = html`<form class="setup editor card-editor sheet raised" novalidate @submit=${submit}>
      <div class="setup-fields"><div class="card-parts">
        <label class="field"><span class="form-label">${t("cards-card-name")}</span>
          <input class="form-control" name="card-name" dir="auto" autocomplete="off" .value=${live(file.name)}
            @input=${({ target }: Event) => change({ ...this.draft.file, name: (target as HTMLInputElement).value })} /></label>
        <fieldset class="card-boxes-list"><legend>${t("cards-boxes")}</legend>
          <ol>${file.box.map((box, index) => this.row(box, index))}</ol>
          <button type="button" class="btn btn-paper" data-button="add-box" aria-disabled=${isFull}
            @click=${() => isFull || this.add()}>${icon("plus")} ${t("cards-add-box")}</button>
        </fieldset>
        <div class="card-rules">${bonusFields(file, change)}${extraFields(file, change)}${turnFields(file, change)}</div>
      </div></div>
      <div class="editor-foot">
        <p class=${problem ? "refusal" : "best-mean"} aria-busy=${!problem && !this.draft.best}>${this.verdict() || t("cards-solving")}</p>
        <button class="btn btn-primary" data-button="keep-card" aria-disabled=${!!problem}
          @pointerdown=${() => (document.activeElement as HTMLElement | null)?.blur()}>${icon("check")} ${t("cards-keep")}</button>
      </div>
    </form>`;
    const share = shareTool(() => ({ what: { kind: "card", file: this.draft.file } }));
    const tools = html`${toolButton(share)}${iconButton("export", t("cards-export"), () => this.export())}
      ${this.opened.draft.replaces ? iconButton("trash", t("cards-delete"), () => this.remove()) : null}`;
    return page({ back: () => void this.leave() }, t("cards-ours"), body, tools);
  }

  private verdict(): string {
    const { problemInWords, best } = this.draft;
    if (problemInWords || !best) return problemInWords;
    if (typeof best === "string") return best;
    const points = numberOf(best.points, best.exact ? 1 : 0);
    return t(best.exact ? "cards-best" : "cards-best-estimated", { points });
  }

  private redraw(): void {
    const verdict = this.verdict();
    if (verdict && verdict !== this.said) announce(verdict);
    this.said = verdict;
    this.frame.draw();
    redrawDialogs();
  }

  private change(file: CardFile): void {
    this.isChanged = true;
    this.draft.change(file);
  }

  private setBoxes(box: BoxFile[]): void {
    this.change({ ...this.draft.file, box });
  }

  private nameOf(index: number): string {
    const [name = "", box] = [this.draft.file.box[index]?.name, this.draft.views[index]?.score_box];
    return box === name.toLowerCase().replaceAll(" ", "-") ? boxName(box) : name;
  }

  private row(box: BoxFile, index: number): TemplateResult {
    const { file, views, problem } = this.draft;
    const [view, name] = [views[index], this.nameOf(index)];
    const mover = (way: "up" | "down"): TemplateResult => {
      const to = index + (way === "up" ? -1 : 1);
      const canMove = to >= 0 && to < file.box.length;
      const move = (): void => {
        this.setBoxes(file.box.toSpliced(index, 1).toSpliced(to, 0, box));
        document.querySelectorAll<HTMLElement>(`.card-editor [data-button="${way}"]`)[to]?.focus();
      };
      return html`<button type="button" class="btn btn-quiet btn-icon" data-button=${way} aria-disabled=${!canMove}
        aria-label=${t(`cards-move-${way}`, { box: name })} @click=${() => canMove && move()}>${icon(way)}</button>`;
    };
    return html`<li><button type="button" class="btn btn-paper card-choice ${problem?.in_box === index ? "at-fault" : ""}"
        data-edit=${index} aria-haspopup="dialog" @click=${() => this.edit(index)}>
        <span class="card-words"><strong>${name || "…"}</strong>${view && html`<small>${boxHint(view)}</small>`}</span>${view && example(view)}</button>
      ${mover("up")}${mover("down")}</li>`;
  }

  private add(): void {
    const { box } = this.draft.file;
    const names = Array.from({ length: MOST_BOXES }, (_, index) =>
      t("cards-new-box", { number: index + 1 }),
    );
    const name = names.find((each) => box.every((other) => other.name !== each)) ?? "";
    this.setBoxes([...box, { name, alike: [2, 2], scores: "matching" }]);
    void this.edit(box.length);
  }

  private async edit(index: number): Promise<void> {
    const [{ draft }, nameOf] = [this, (): string => this.nameOf(index)];
    const edited = {
      dice: draft.file.dice,
      get box() {
        return draft.file.box[index] ?? { name: "" };
      },
      get name() {
        return nameOf();
      },
      get view() {
        return draft.views[index] ?? null;
      },
      get problem() {
        return draft.problemInWords;
      },
      change: (box: BoxFile) => this.setBoxes(draft.file.box.with(index, box)),
    };
    if (await editBox(edited, draft.file.box.length > 1))
      this.setBoxes(draft.file.box.toSpliced(index, 1));
  }

  /** The card, if it can be played. Otherwise the player is told why not. */
  private async playable(): Promise<Card | null> {
    await this.draft.checked;
    if (!this.draft.rules) announce(this.draft.problemInWords);
    return this.draft.rules;
  }

  private async save(): Promise<void> {
    const rules = await this.playable();
    const kept =
      rules && (await commands.keepCard(rules, this.opened.draft.replaces).catch(tellFailure));
    if (!kept) return;
    this.replaceInLastSetUp(kept.rules);
    await this.setUpWith(kept.rules);
  }

  private async export(): Promise<void> {
    const rules = await this.playable();
    const file =
      rules && (await commands.exportCard(rules, t("cards-file-kind")).catch(tellFailure));
    announceSaved(file || null, t("cards-exported"));
  }

  private async remove(): Promise<void> {
    const { replaces } = this.opened.draft;
    const text = t("cards-delete-text", { card: replaces?.name ?? "" });
    if (!replaces || !(await confirm(t("cards-delete"), text, t("cards-delete-yes")))) return;
    const setUp = (): Promise<void> => {
      this.replaceInLastSetUp("official");
      return this.setUpWith(this.isEditedIn(this.opened.setUp.draft) ? "official" : undefined);
    };
    await commands.removeCard(replaces).then(setUp, tellFailure);
  }

  /** Whether a set-up has the own card that is being edited. */
  private isEditedIn(setUp: { options?: unknown } | undefined): boolean {
    const { replaces } = this.opened.draft;
    const rules = (setUp?.options as { rules?: CardFile } | null | undefined)?.rules;
    return !!replaces && rules?.name === replaces.name;
  }

  /** Home would otherwise go on offering the card as it was. */
  private replaceInLastSetUp(rules: Card): void {
    const last = setups().yahtzee;
    if (last && this.isEditedIn(last))
      remember("setups", { ...setups(), yahtzee: { ...last, options: { rules } } });
  }

  private async leave(): Promise<void> {
    if (
      this.isChanged &&
      !(await confirm(t("cards-drop-title"), t("cards-drop-text"), t("cards-drop-yes")))
    )
      return;
    this.isChanged = false;
    this.frame.back();
  }

  private setUpWith(rules: Card | undefined): Promise<void> {
    const { setUp } = this.opened;
    this.isChanged = false;
    return this.frame.navigate(
      rules ? { ...setUp, draft: { ...setUp.draft, options: { rules } } } : setUp,
    );
  }
}
