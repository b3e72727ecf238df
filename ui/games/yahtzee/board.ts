/** Yahtzee's board: the dice beside the card. It remembers which dice the player keeps. */
import { html, type TemplateResult } from "lit-html";
import { die } from "../../kit/die";
import { type Board, ofSeat, type State, type TableControls } from "../../kit/game";
import { adviceMark, icon, type Tool } from "../../kit/icons";
import { moveButton, press } from "../../kit/move-button";
import { choice } from "../../kit/settings";
import { sound } from "../../kit/sound";
import { nameOf, t } from "../../kit/words";
import { announce } from "../../platform/announce";
import { focusByKey } from "../../platform/focus";
import type { YahtzeeEvent, YahtzeePlan, YahtzeeView } from "../../platform/generated";
import { cup } from "./art";
import { card, forbiddenBecause } from "./card";
import { CardTabs } from "./card-tabs";
import { describe } from "./events";
import { animate } from "./motion";
import { shownOrder, sortTool } from "./order";
import { ScorePad } from "./pad";
import { keptBy } from "./plans";
import { diceInWords } from "./position";
import "./board.css";
import "./phone.css";

interface Picks {
  kept: boolean[];
  copying: boolean;
}

export class YahtzeeBoard implements Board<"yahtzee"> {
  private kept: boolean[] = [];
  /** What the computer has just scored, which stays in view into the next person's turn. */
  private recap: YahtzeeEvent | undefined;

  private readonly tabs: CardTabs;
  private readonly pad: ScorePad | null;

  constructor(private readonly table: TableControls) {
    this.pad = table.pad ? new ScorePad(table, table.pad) : null;
    this.tabs = new CardTabs(
      () => table.redraw(),
      () => table.watching || !!this.pad?.copying,
    );
  }

  tools(state: State<"yahtzee">): Tool[] {
    return [this.pad?.writeInstead(state) ?? []].flat();
  }

  correct(state: State<"yahtzee">): void {
    void this.pad?.pickBoxToCorrect(state);
  }

  picks({ view }: State<"yahtzee">): Picks | undefined {
    const [{ kept }, copying] = [this, this.pad?.copying ?? false];
    return copying || `${kept}` !== `${view.kept}` ? { kept, copying } : undefined;
  }

  pickAgain(picks: unknown): void {
    const { kept, copying } = picks as Picks;
    this.kept = [...kept];
    if (this.pad) this.pad.copying = copying;
  }

  changed(state: State<"yahtzee">, events: YahtzeeEvent[]): void {
    this.kept = [...state.view.kept];
    const [event] = events;
    // At the quick pace the first roll comes at once, and would leave no time to read it.
    const isMadeForThem =
      event?.kind === "rolled" && state.view.rolls_left === 2 && choice("pace") === "quick";
    const isComputers = event?.kind === "scored" && ofSeat(state.players, event.seat).level;
    if (!isMadeForThem) this.recap = isComputers ? event : undefined;
    this.pad?.changed(state);
    this.tabs.changed(events);
  }

  animate(events: YahtzeeEvent[], state: State<"yahtzee">): void {
    for (const event of events) animate(event, state);
  }

  picked(state: State<"yahtzee">): string[] {
    return diceInWords(state, this.kept);
  }

  key(name: string): boolean {
    if (name === "r") return press(".move-button");
    if (name === "s") {
      sortTool(() => this.table.redraw()).run();
      return true;
    }
    if (name === "ArrowDown" || name === "ArrowUp") return stepThroughBoxes(name === "ArrowDown");
    return /^\d$/.test(name) && press(`[data-die="${name}"]`);
  }

  render(state: State<"yahtzee">, advised: YahtzeePlan | null): TemplateResult {
    const { view, turn } = state;
    const marked = this.diceToPress(view, advised);
    // After a hint, players often finish the turn on the table and want only to write its score.
    const write = advised && this.pad?.writeInstead(state);
    const inCup = !view.roll && turn !== null && !state.real_dice;
    return html`<div class="yahtzee">
      <div class="tray" role="menu" aria-label=${t("yahtzee-dice")}>
        ${this.copyButton(state)}
        <div class="dice ${inCup ? "in-cup" : ""}" ?hidden=${this.pad?.isOpenTo(state, turn ?? 1) || (!!this.pad && !view.roll)}>
          <div class="keep-lane" aria-hidden="true">${icon("lock")}${t("yahtzee-kept")}</div>
          ${shownOrder(view).map((index, place) => this.die(state, index, place + 1, marked.includes(index)))}
          ${inCup ? html`<div class="cup-place" @click=${() => press('[data-move="roll"]')}>${cup()}</div>` : null}
        </div>
        ${
          write
            ? html`<button type="button" role="menuitem" class="btn btn-paper write-instead" @click=${write.run}>${write.label}</button>`
            : html`<p class="tray-advice">${this.advice(state)}</p>`
        }
        ${this.mainButton(state, advised?.kind === "keep" && marked.length === 0)}
      </div>
      ${this.tabs.render(state)}
      ${card(state, this.table, advised?.kind === "score" ? advised.score_box : null, this.tabs.inFront(state), this.pad)}
    </div>`;
  }

  /**
   * The dice to keep or to free for the advised move. Once there are none, Roll makes that move. A
   * replay takes no presses, so it points out the dice to keep.
   */
  private diceToPress(view: YahtzeeView, advised: YahtzeePlan | null): number[] {
    const toKeep = keptBy(advised, view, this.kept);
    if (advised?.kind !== "keep" || this.table.watching) return toKeep;
    return [...this.kept.keys()].filter((die) => this.kept[die] !== toKeep.includes(die));
  }

  private mainButton(state: State<"yahtzee">, advised: boolean): TemplateResult | null {
    const [{ view, turn, real_dice }, { pad }] = [state, this];
    if (turn === null && real_dice) return null;
    if (pad?.copying) {
      const [label, run] = [t("yahtzee-copy-done"), (): void => void this.stopCopying(state)];
      const button = { name: "copied", label, shortcut: "R", enabled: true, primary: true };
      return moveButton(this.table, { ...button, run });
    }
    const thrown = this.kept.flatMap((kept, index) => (kept ? [] : [`D${index + 1}`]));
    const isOptional = real_dice && (!view.roll || !!pad?.isOpenTo(state, turn ?? 1));
    const rollsLeft = t("yahtzee-rolls-left", { rolls: view.rolls_left });
    return moveButton(this.table, {
      name: "roll",
      choice: view.roll ? `roll ${thrown.join(" ")}` : "roll",
      label: t(real_dice ? "yahtzee-enter" : "yahtzee-roll"),
      detail: turn === null ? undefined : isOptional ? t("yahtzee-for-coach") : rollsLeft,
      shortcut: "R",
      enabled: turn !== null && view.rolls_left > 0 && thrown.length > 0,
      primary: turn !== null && !isOptional,
      takesFocus: turn !== null,
      advised,
    });
  }

  /** Offered until the first box is filled. After that it is found beside the corrections. */
  private copyButton(state: State<"yahtzee">): TemplateResult | null {
    const { roll, rows } = state.view;
    const isNew = !roll && rows.every(({ points }) => points.every((each) => each === null));
    if (!isNew || !this.pad?.canCopy(state)) return null;
    return html`<button type="button" role="menuitem" class="btn btn-paper copy-paper" data-button="copy"
      @click=${() => this.pad?.setCopying(true)}>${icon("paper")} ${t("yahtzee-copy")}</button>`;
  }

  private async stopCopying(state: State<"yahtzee">): Promise<void> {
    if (!(await this.pad?.mayStopCopying(state))) return;
    this.tabs.changed([]);
    this.pad?.setCopying(false);
    announce(t("turn-of", { name: nameOf(ofSeat(state.players, state.turn ?? 1)) }));
  }

  private die(
    { view }: State<"yahtzee">,
    index: number,
    number: number,
    advised: boolean,
  ): TemplateResult {
    const [kept, face] = [!!this.kept[index], view.roll?.[index] ?? null];
    const enabled = face !== null && view.rolls_left > 0 && this.table.live;
    const toggle = (): void => {
      if (!enabled) return;
      this.kept[index] = !kept;
      this.table.redraw();
      sound("keep");
      announce(t(kept ? "yahtzee-freed" : "yahtzee-kept-die", { number, face }));
    };
    return html`<button type="button" role="menuitem" class="die-button" data-die=${number} data-face=${face ?? ""}
      ?data-kept=${kept} aria-disabled=${!enabled} aria-keyshortcuts=${number}
      aria-label=${t(kept ? "yahtzee-kept-die" : "yahtzee-die", { number, face: face ?? 0 })} @click=${toggle}>
      <span class="die-slide">${die(face)}${adviceMark(advised)}</span>
    </button>`;
  }

  private advice(state: State<"yahtzee">): string {
    const { view, real_dice } = state;
    const [forbidden] = view.rows.flatMap(({ offer }) =>
      offer?.kind === "forbidden" ? offer : [],
    );
    if (!this.table.personToMove) return this.table.canSkip ? t("table-tap-to-skip") : "";
    if (this.recap && !this.kept.includes(true) && !view.extra_yahtzee && !real_dice)
      return describe(this.recap, state.players);
    if (this.pad?.copying) return t("yahtzee-advice-copy");
    if (this.pad?.isOpenTo(state, state.turn ?? 1)) return t("yahtzee-advice-write");
    if (!view.roll) return t(state.daily === null ? "yahtzee-advice-roll" : "daily-advice");
    if (forbidden && view.extra_yahtzee) return forbiddenBecause(forbidden.reason);
    if (view.rolls_left === 0 || !this.kept.includes(false)) return t("yahtzee-advice-score");
    return t(real_dice && view.may_be_final ? "yahtzee-advice-final" : "yahtzee-advice-keep");
  }
}

function stepThroughBoxes(down: boolean): boolean {
  if (document.activeElement?.closest(".log")) return false;
  // While a paper game is copied, several cards have boxes to fill. We go down one at a time.
  const seatOf = ({ dataset }: HTMLElement): number => Number(dataset.seat ?? 0);
  const boxes = [...document.querySelectorAll<HTMLElement>(".board .offer")]
    .filter(({ offsetParent }) => offsetParent !== null)
    .sort((a, b) => seatOf(a) - seatOf(b));
  const index = boxes.indexOf(document.activeElement as HTMLElement);
  focusByKey(boxes.at(down ? (index + 1) % boxes.length : Math.max(index, 0) - 1));
  return true;
}
