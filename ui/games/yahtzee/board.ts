/** Yahtzee's board: the dice beside the card. It remembers which dice the player keeps. */
import { html, type TemplateResult } from "lit-html";
import { die } from "../../kit/die";
import { type Board, ofSeat, type State, type TableControls } from "../../kit/game";
import { adviceMark, icon, type Tool } from "../../kit/icons";
import { moveButton, press } from "../../kit/move-button";
import { choice } from "../../kit/settings";
import { sound } from "../../kit/sound";
import { t } from "../../kit/words";
import { announce } from "../../platform/announce";
import type { Row, Seat, YahtzeeEvent, YahtzeePlan, YahtzeeView } from "../../platform/generated";
import { cup } from "./art";
import { card, forbiddenBecause, showsAll } from "./card";
import { CardTabs, stepThroughBoxes } from "./card-tabs";
import { describe } from "./events";
import { animate } from "./motion";
import { boxId } from "./names";
import { shownOrder, sortTool } from "./order";
import { pickBoxToCorrect, ScorePad } from "./pad";
import { keptBy } from "./plans";
import { diceInWords } from "./position";
import "./board.css";
import "./phone.css";

interface Picks {
  kept: boolean[];
}

export class YahtzeeBoard implements Board<"yahtzee"> {
  private kept: boolean[] = [];
  /** What the computer has just scored, which stays in view into the next person's turn. */
  private recap: YahtzeeEvent | undefined;

  /** Whose turn it was before the latest move. */
  private lastTurn: Seat | null = null;

  private readonly tabs: CardTabs;
  private readonly pad: ScorePad | null;

  constructor(private readonly table: TableControls) {
    this.pad = table.pad ? new ScorePad(table, table.pad) : null;
    this.tabs = new CardTabs(
      () => table.redraw(),
      (event) => table.watching || this.isOutOfTurn(event),
    );
  }

  private isOutOfTurn({ kind, seat }: YahtzeeEvent): boolean {
    return kind === "scored" && !!this.pad && this.lastTurn !== null && seat !== this.lastTurn;
  }

  tools(state: State<"yahtzee">): Tool[] {
    return [this.pad?.writeInstead(state) ?? []].flat();
  }

  correct(state: State<"yahtzee">): void {
    if (this.pad) void pickBoxToCorrect(state, this.pad.on(state));
  }

  picks({ view }: State<"yahtzee">): Picks | undefined {
    return `${this.kept}` === `${view.kept}` ? undefined : { kept: this.kept };
  }

  pickAgain(picks: unknown): void {
    this.kept = [...(picks as Picks).kept];
  }

  changed(state: State<"yahtzee">, events: YahtzeeEvent[]): void {
    this.kept = [...state.view.kept];
    const [event] = events;
    // At the quick pace the first roll comes at once, and would leave no time to read it.
    const isMadeForThem =
      event?.kind === "rolled" && state.view.rolls_made === 1 && choice("pace") === "quick";
    const isComputers = event?.kind === "scored" && ofSeat(state.players, event.seat).level;
    if (!isMadeForThem) this.recap = isComputers ? event : undefined;
    this.pad?.changed();
    this.tabs.changed(events);
    this.lastTurn = state.turn;
  }

  animate(events: YahtzeeEvent[], state: State<"yahtzee">): void {
    for (const event of events) animate(event, state);
  }

  picked(state: State<"yahtzee">): string[] {
    return diceInWords(state, this.kept);
  }

  key(name: string, { turn }: State<"yahtzee">): boolean {
    if (name === "r") return press(".move-button");
    if (name === "s") {
      sortTool(() => this.table.redraw()).run();
      return true;
    }
    if (name === "ArrowDown" || name === "ArrowUp")
      return stepThroughBoxes(name === "ArrowDown", turn);
    return /^\d$/.test(name) && press(`[data-die="${name}"]`);
  }

  render(state: State<"yahtzee">, advised: YahtzeePlan | null): TemplateResult {
    const { view, turn } = state;
    const marked = this.diceToPress(view, advised);
    // After a hint, players often finish the turn on the table and want only to write its score.
    const write = advised && this.pad?.writeInstead(state);
    const inCup = !view.roll && turn !== null && !state.real_dice;
    const use = {
      inFront: this.tabs.inFront(state),
      swipe: this.tabs.swipe,
      score: this.table.live ? (row: Row): void => this.score(state, row) : undefined,
      advised: advised?.kind === "score" ? boxId(advised.score_box) : undefined,
      writing: this.pad?.on(state),
    };
    return html`<div class="yahtzee" .style=${`--dice: ${view.card.dice}`}>
      <div class="tray" role="menu" aria-label=${t("yahtzee-dice")}>
        <div class="dice ${inCup ? "in-cup" : ""}" ?hidden=${this.pad?.takesScores(state) || (!!this.pad && !view.roll)}>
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
      ${showsAll(state) ? null : this.tabs.render(state)}
      ${card(state, use)}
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
    const thrown = this.kept.flatMap((kept, index) => (kept ? [] : [`D${index + 1}`]));
    const isOptional = real_dice && (!view.roll || !!pad?.takesScores(state));
    const rollsLeft = t("yahtzee-rolls-left", { rolls: view.rolls_left });
    return moveButton(this.table, {
      name: "roll",
      rolls: !real_dice,
      picture: die(5),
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

  private score(state: State<"yahtzee">, row: Row): void {
    const id = boxId(row.score_box);
    const play = (): void => this.table.play(`score ${id}`, id);
    if (!this.pad?.asksAboutRolls(state, row, play)) play();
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
    if (this.pad?.takesScores(state)) return t("yahtzee-advice-write");
    if (!view.roll) return t(state.daily === null ? "yahtzee-advice-roll" : "daily-advice");
    if (forbidden && view.extra_yahtzee) return forbiddenBecause(forbidden.reason);
    if (view.rolls_left === 0 || !this.kept.includes(false)) return t("yahtzee-advice-score");
    return t(real_dice && view.may_be_final ? "yahtzee-advice-final" : "yahtzee-advice-keep");
  }
}
