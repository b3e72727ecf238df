/** The arena's board: the map, and then the battle. */
import { html, type TemplateResult } from "lit-html";
import type { Board, State, TableControls } from "../../kit/game";
import { durationScale, onBoard } from "../../kit/motion";
import { press } from "../../kit/move-button";
import type { ArenaEvent, ArenaPlan, ArenaView, FighterView, Seat } from "../../platform/generated";
import { battleScene } from "./battle";
import { attack, raiseShield, rollForSwing, swing } from "./battle-motion";
import { ArenaMap } from "./map";
import { march, soundTrumpet, TRUMPET_AND_MARCH_MS, walk } from "./map-motion";
import "./fighter.css";
import "./phone.css";

const BATTLE_KEYS: Record<string, string> = {
  a: '[data-move="attack"]',
  s: '[data-move="swing"]',
  d: '[data-move="defend"]',
  p: '[data-move="play-out"]',
};
/** A swing has a die and a word to read, which take longer than a plain blow. */
const SWING_LINGERS_MS = 450;

/** A battle that is played out takes this long for each blow, and for all of them at most. */
const BLOW_MS = 480;
const SCENE_MS = 3600;

function has(events: ArenaEvent[], wanted: ArenaEvent["kind"]): boolean {
  return events.some(({ kind }) => kind === wanted);
}

export class ArenaBoard implements Board<"arena"> {
  private readonly map: ArenaMap;
  /** The move that began the battle, for as long as the map still shows the knights going into it. */
  private approach: ArenaEvent[] | null = null;
  /** The move that led to this position. It is not known after an undo. */
  private lastMove: ArenaEvent[] = [];
  /** True while a swing's die is in the air, or the battle is being played out. */
  private rolling = false;
  /** What the blows so far have changed, while the battle is being played out. */
  private soFar: Partial<FighterView>[] = [];

  constructor(private readonly table: TableControls) {
    this.map = new ArenaMap(table);
  }

  changed(state: State<"arena">, events: ArenaEvent[]): void {
    this.map.changed(state);
    this.lastMove = state.log.at(-1) ?? [];
    const begins = has(events, "met") || has(events, "trumpet");
    this.approach = begins && durationScale() > 0 ? events : null;
  }

  async suspense([event]: ArenaEvent[]): Promise<void> {
    if ((event?.kind !== "swung" && event?.kind !== "played-out") || durationScale() === 0) return;
    this.rolling = true;
    this.table.redraw();
    await (event.kind === "swung" ? rollForSwing(event) : this.playOut(event.blows));
    [this.rolling, this.soFar] = [false, []];
  }

  lingers(events: ArenaEvent[]): number {
    if (has(events, "trumpet")) return durationScale() > 0 ? TRUMPET_AND_MARCH_MS : 0;
    return has(events, "swung") ? SWING_LINGERS_MS : 0;
  }

  animate(events: ArenaEvent[], state: State<"arena">): void {
    const [event] = events;
    if (event?.kind === "walked") void this.walkIn(walk(event, events, state), events, state);
    else if (event?.kind === "attacked") attack(event);
    else if (event?.kind === "swung") swing(event);
    else if (event?.kind === "defended") raiseShield(event);
  }

  key(name: string, state: State<"arena">): boolean {
    if (!state.view.battle) return this.map.key(name, state);
    this.arrive();
    return press(BATTLE_KEYS[name]);
  }

  render(state: State<"arena">, advised: ArenaPlan | null): TemplateResult {
    if (state.view.battle && !this.approach) {
      const { lastMove, rolling } = this;
      const fighters = state.view.fighters.map((it, at) => ({ ...it, ...this.soFar[at] }));
      const view = { ...state.view, fighters: fighters as ArenaView["fighters"] };
      return battleScene({ ...state, view }, this.table, { advised, lastMove, rolling });
    }
    const map = this.map.render(state, advised?.kind === "walk" ? advised.to : null);
    return html`${map}${this.approach && html`<div class="skip" @click=${() => this.arrive()}></div>`}`;
  }

  get isInScene(): boolean {
    return this.soFar.length > 0;
  }

  /** Shows one blow after another on the position from which the battle is played out. */
  private async playOut(events: ArenaEvent[]): Promise<void> {
    const blows = events.filter((it) => it.kind === "attacked" || it.kind === "defended");
    const [stage, each] = [onBoard(".stage"), Math.min(BLOW_MS, SCENE_MS / blows.length)];
    for (const blow of blows) {
      if (!stage?.isConnected) return;
      const change = (seat: Seat, changes: Partial<FighterView>): void => {
        this.soFar[seat - 1] = { ...this.soFar[seat - 1], ...changes };
      };
      change(blow.seat, { shield: blow.kind === "defended", riposte: false });
      if (blow.kind === "attacked") change(blow.target, { life: blow.life });
      this.table.redraw();
      if (blow.kind === "attacked") attack(blow);
      else raiseShield(blow);
      await new Promise((resolve) => setTimeout(resolve, each * durationScale()));
    }
  }

  /** Each step is dropped if the players have skipped ahead or moved on meanwhile. */
  private async walkIn(
    walking: Promise<void>,
    events: ArenaEvent[],
    state: State<"arena">,
  ): Promise<void> {
    await walking;
    if (has(events, "trumpet")) {
      if (this.lastMove === events) await soundTrumpet();
      if (this.approach === events) await march(state);
    }
    if (this.approach === events) this.arrive();
  }

  private arrive(): void {
    if (!this.approach) return;
    this.approach = null;
    this.table.redraw();
  }
}
