/** The arena's board: the map, and then the battle. */
import type { TemplateResult } from "lit-html";
import type { Board, State, TableControls } from "../shared/game";
import type { ArenaEvent, ArenaPlan } from "../shared/generated";
import { durationScale } from "../shared/motion";
import { press } from "../shared/move-button";
import { battleScene } from "./battle";
import { ArenaMap } from "./map";
import { raiseShield, strike, walk } from "./motion";
import "./fighter.css";
import "./phone.css";

const BATTLE_KEYS: Record<string, string> = {
  a: '[data-move="attack"]',
  d: '[data-move="defend"]',
};

export class ArenaBoard implements Board<"arena"> {
  private readonly map: ArenaMap;
  /** True while the battle has begun but the map still shows the knight walking into it. */
  private approaching = false;

  constructor(private readonly table: TableControls) {
    this.map = new ArenaMap(table);
  }

  changed(state: State<"arena">, events: ArenaEvent[]): void {
    this.map.changed(state);
    this.approaching = durationScale() > 0 && events.some(({ kind }) => kind === "met");
  }

  animate(events: ArenaEvent[], state: State<"arena">): void {
    const [event] = events;
    if (event?.kind === "walked") void walk(event, events, state).then(() => this.arrive());
    else if (event?.kind === "attacked") strike(event);
    else if (event?.kind === "defended") raiseShield(event);
  }

  key(name: string, state: State<"arena">): boolean {
    if (!state.view.battle) return this.map.key(name, state);
    this.arrive();
    return press(BATTLE_KEYS[name]);
  }

  render(state: State<"arena">, advised: ArenaPlan | null): TemplateResult {
    const fighting = state.view.battle && !this.approaching;
    if (fighting) return battleScene(state, this.table, advised);
    return this.map.render(state, advised?.kind === "walk" ? advised.to : null);
  }

  private arrive(): void {
    if (!this.approaching) return;
    this.approaching = false;
    this.table.redraw();
  }
}
