/** The map: a grid that shows where the player may move, and previews each move's result. */
import { html, nothing, type TemplateResult } from "lit-html";
import { classMap } from "lit-html/directives/class-map.js";
import { guard } from "lit-html/directives/guard.js";
import { keyed } from "lit-html/directives/keyed.js";
import { colourOf } from "../../kit/badge";
import { ofSeat, type State, type TableControls } from "../../kit/game";
import { adviceMark, icon } from "../../kit/icons";
import { nameOf, t } from "../../kit/words";
import { announce } from "../../platform/announce";
import { focusByKey } from "../../platform/focus";
import type { Cell, Route, Seat, Tile } from "../../platform/generated";
import { aboutWeapon, countdown, preview, prompt, spokenPreview } from "./captions";
import { weaponName } from "./events";
import { fighterPanel } from "./fighter";
import { ARROWS, placeOf, standingOn } from "./grid";
import { knight } from "./knight";
import { obstacle, type Place, placeFor, tuft } from "./places";
import { footprints } from "./scenery";
import { emblem, skillInWords, skillOf } from "./skills";
import { trumpet } from "./trumpet";
import { crossedSwords, weaponPicture } from "./weapons";
import "./layout.css";
import "./map.css";
import "./race.css";

export class ArenaMap {
  /** The cell that the keyboard is on. */
  private cursor: Cell = "";
  /** The cell whose route is shown: the one last pointed at or focused. */
  private shown: Cell | null = null;
  /** The cell out of reach that the player last tried to move to. */
  private refused: Cell | null = null;
  /**
   * How often the cursor has entered each cell. Used as the cell's render key: see `moveCursor`.
   */
  private readonly visits = new Map<Cell, number>();
  private showsOther = false;
  /** Whether the press that is under way is a finger's. Not every browser's `click` says so. */
  private touching = false;
  /** The cell that a second tap would move to. A finger cannot hover, so its first tap previews. */
  private tapped: Cell | null = null;

  constructor(private readonly table: TableControls) {}

  changed({ view, turn }: State<"arena">): void {
    const followed = document.activeElement?.closest(".map");
    this.moveCursor(ofSeat(view.fighters, turn ?? 1).cell);
    this.shown = this.refused = this.tapped = null;
    // With nothing focused, `App.draw` focuses the cursor's cell once the new position is drawn.
    if (followed) (document.activeElement as HTMLElement).blur();
  }

  key(name: string, { view }: State<"arena">): boolean {
    const arrow = ARROWS[name];
    if (name === "o") {
      this.toggleOther();
      const cells = view.other_reach.join(", ");
      announce(this.showsOther ? `${t("arena-other-reach")}: ${cells}.` : t("arena-reach-hidden"));
    } else if (arrow && !document.activeElement?.closest(".log")) {
      const { row, column } = placeOf(view, this.cursor);
      const cell = view.rows[row + arrow[0]]?.[column + arrow[1]]?.cell ?? this.cursor;
      this.moveCursor(cell);
      this.table.redraw();
      focusByKey(document.querySelector<HTMLElement>(`[data-cell="${cell}"]`));
    } else if ((name === "Enter" || name === " ") && document.activeElement?.closest(".map")) {
      this.touching = false;
      (document.activeElement as HTMLElement).click();
    } else return false;
    return true;
  }

  render(state: State<"arena">, advised: Cell | null): TemplateResult {
    const { view, turn } = state;
    const route = view.routes.find(({ to }) => to === (this.shown ?? advised));
    const [top = []] = view.rows;
    const place = placeFor(view);
    const layout = `--rows: ${view.rows.length}; --columns: ${top.length}`;
    const rows = view.rows.map(
      (tiles, row) => html`<div>
        ${tiles.map((tile, column) => keyed(this.visits.get(tile.cell), this.cell(state, tile, { place, variant: row * 7 + column * 5 }, route, advised)))}</div>`,
    );
    const first = route?.first ?? view.tournament?.first;
    const refusal = this.refused && this.refused === this.shown && t("arena-out-of-reach");
    const lying = view.rows.flat().find(({ cell }) => cell === this.shown)?.weapon;
    const about = lying && aboutWeapon(view, lying);
    const idle = about || (this.table.personToMove && !view.battle ? refusal || prompt(view) : "");
    return html`<div class="arena ${view.tournament ? "tournament" : ""}" data-place=${place} .style=${layout}>
      ${fighterPanel(state, 1, true)}
      <div class="field-of-play">
        <div class="map-letters" aria-hidden="true">${top.map(({ cell }) => html`<span>${cell[0]}</span>`)}</div>
        <div class="map-numbers" aria-hidden="true">${view.rows.map((_, row) => html`<span>${row + 1}</span>`)}</div>
        <div class="map-frame">
          <div class="map ${this.table.live ? "" : "waiting"}" role="menu" aria-label=${t("arena-map")}
            @pointerdown=${(event: PointerEvent) => this.pressed(event)}
            @pointerleave=${(event: PointerEvent) => this.hover(event, null)}>${rows}</div>
          ${token(state, 1)}${token(state, 2)}
        </div>
      </div>
      ${fighterPanel(state, 2, true)}
      <div class="arena-foot">
        ${turn === null ? html`<p></p>` : countdown(state, first)}
        <p class="route">${route ? preview(route, state) : idle}
          ${route && route.to === this.tapped ? html`<b>${t("arena-tap-again")}</b>` : null}</p>
        <label class="toggle reach-switch">
          <input class="switch" type="checkbox" role="switch" aria-keyshortcuts="O"
            .checked=${this.showsOther} @change=${() => this.toggleOther()} />
          ${t("arena-other-reach")}
        </label>
      </div>
    </div>`;
  }

  private cell(
    state: State<"arena">,
    tile: Tile,
    { place, variant }: { place: Place; variant: number },
    shown: Route | undefined,
    advised: Cell | null,
  ): TemplateResult {
    const { view, players } = state;
    const { cell, blocked, weapon, steps } = tile;
    const route = view.routes.find(({ to }) => to === cell);
    const standing = players[view.fighters.findIndex((fighter) => fighter.cell === cell)];
    const seat = state.turn ?? 1;
    const [mover, other] = [ofSeat(players, seat), ofSeat(players, 3 - seat)];
    const threatened = this.showsOther && view.other_reach.includes(cell);
    const label = [
      cell,
      blocked && t("arena-wall"),
      standing && nameOf(standing),
      weapon && `${weaponName(weapon)}, ${t("arena-damage", { damage: weapon.damage })}`,
      weapon && skillInWords(skillOf(view, weapon)),
      threatened && t("arena-in-other-reach"),
      steps === 0 && t("arena-middle"),
      route && spokenPreview(route, state),
      cell === advised && t("hint-best"),
    ];
    const classes = {
      cell: true,
      blocked,
      reachable: route !== undefined,
      // Not on the map as a whole, where a change of colour would restyle every cell and drawing.
      [colourOf(mover)]: route !== undefined,
      advised: cell === advised,
      tapped: cell === this.tapped && cell === this.shown,
      occupied: standing !== undefined,
      "on-path": shown?.path.includes(cell) ?? false,
    };
    const ground = (): unknown =>
      blocked ? obstacle(place, variant) : variant % 11 === 3 ? tuft(place) : null;
    const focus = (): void => {
      // After each move the focus lands on the cursor, which changes nothing that is drawn.
      if (cell === this.cursor && this.shown === null && !route) return;
      this.cursor = this.shown = cell;
      this.table.redraw();
    };
    return html`<div role="menuitem" class=${classMap(classes)} data-cell=${cell} data-steps=${steps ?? nothing}
      tabindex=${cell === this.cursor ? 0 : -1} ?data-focus=${cell === this.cursor && !this.table.watching}
      aria-label=${label.filter(Boolean).join(", ")} @focus=${focus}
      @pointerenter=${(event: PointerEvent) => this.hover(event, cell)}
      @click=${() => this.choose(state, cell, route)}>
      ${guard([blocked, place], ground)}
      ${weapon && html`${weaponPicture(weapon.kind)}<span class="lying-damage">${weapon.damage}</span>${emblem(skillOf(view, weapon))}`}
      ${route && (routeMark(route, state) ?? (weapon || route.is_weaker || cell === advised ? null : footprints()))}
      ${route?.is_weaker ? weakerMark(route, !weapon && !route.battle) : null}
      ${adviceMark(cell === advised)}
      ${cell === this.cursor ? html`<span class="cursor"></span>` : null}
      ${threatened ? html`<span class="threat ${colourOf(other)}"></span>` : null}
    </div>`;
  }

  /**
   * Also changes the cell's render key, so that lit-html recreates its element. Otherwise Orca
   * would read the cell's old label: see `platform/orca.ts`. Recreating every cell whose label a move
   * changes would keep Orca busy for seconds.
   */
  private moveCursor(cell: Cell): void {
    this.cursor = cell;
    this.visits.set(cell, (this.visits.get(cell) ?? 0) + 1);
  }

  private pressed({ pointerType }: PointerEvent): void {
    this.touching = pointerType !== "mouse";
  }

  private choose(state: State<"arena">, cell: Cell, route: Route | undefined): void {
    if (!this.table.live) return;
    const previews = this.touching && this.tapped !== cell;
    if (route && !previews) {
      this.table.play(route.choice, cell);
      return;
    }
    this.shown = cell;
    this.tapped = route ? cell : null;
    this.refused = route ? null : cell;
    if (route) announce(cell, spokenPreview(route, state), t("arena-tap-again"));
    else announce(t("arena-out-of-reach"));
    this.table.redraw();
  }

  private hover({ pointerType }: PointerEvent, cell: Cell | null): void {
    if (pointerType !== "mouse" || this.shown === cell) return;
    this.shown = cell;
    this.table.redraw();
  }

  private toggleOther(): void {
    this.showsOther = !this.showsOther;
    this.table.redraw();
  }
}

/** The race for the middle is marked only in the last round, when it is about to be decided. */
function routeMark({ battle, exposed, first }: Route, { view, turn }: State<"arena">): unknown {
  if (battle) return crossedSwords();
  if (exposed) return html`<span class="exposed" aria-hidden="true">!</span>`;
  return view.rounds_left === 1 && first === turn ? trumpet() : null;
}

/** Warns of a walk that swaps the weapon for a worse one, and shows that one where there is room. */
function weakerMark({ weapon }: Route, hasRoom: boolean): TemplateResult {
  return html`${hasRoom ? html`<span class="to-be-held">${weaponPicture(weapon.kind)}</span>` : null}<span class="weaker">${icon("down")}</span>`;
}

function token({ view, players, turn }: State<"arena">, seat: Seat): TemplateResult {
  const { cell, weapon } = ofSeat(view.fighters, seat);
  const player = ofSeat(players, seat);
  const { column } = placeOf(view, cell);
  const other = placeOf(view, ofSeat(view.fighters, 3 - seat).cell).column;
  const facesLeft = other === column ? seat === 2 : other < column;
  return html`<div class="token ${colourOf(player)} ${turn === seat ? "active" : ""} ${facesLeft ? "faces-left" : ""}" data-seat=${seat}
    .style=${`transform: ${standingOn(view, cell)}`}>
    ${knight(player, { weapon: weapon.kind }, facesLeft)}
  </div>`;
}
