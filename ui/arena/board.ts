/** The arena's board: the map, and then the battle. */
import type { TemplateResult } from "lit-html";
import type { Board, State, TableControls } from "../shared/game";
import { press } from "../shared/move-button";
import { battleScene } from "./battle";
import { ArenaMap } from "./map";
import "./fighter.css";

const BATTLE_KEYS: Record<string, string> = {
  a: '[data-move="attack"]',
  d: '[data-move="defend"]',
};

export class ArenaBoard implements Board<"arena"> {
  private readonly map: ArenaMap;

  constructor(private readonly table: TableControls) {
    this.map = new ArenaMap(table);
  }

  changed(state: State<"arena">): void {
    this.map.changed(state);
  }

  key(name: string, state: State<"arena">): boolean {
    return state.view.battle ? press(BATTLE_KEYS[name]) : this.map.key(name, state);
  }

  render(state: State<"arena">): TemplateResult {
    return state.view.battle ? battleScene(state, this.table) : this.map.render(state);
  }
}
