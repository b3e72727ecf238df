/** The map on which a position is drawn: pick a piece, then the cells to put it on. */
import { html, nothing, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { seatName } from "../../kit/fields";
import { ofSeat } from "../../kit/game";
import type { Editing } from "../../kit/game-ui";
import { icon } from "../../kit/icons";
import { t } from "../../kit/words";
import { announce } from "../../platform/announce";
import { focusByKey } from "../../platform/focus";
import type { ArenaLayout, Cell, Seat, Weapon } from "../../platform/generated";
import { ARROWS, cellAt } from "./grid";
import { knight } from "./knight";
import { wall } from "./scenery";
import { WEAPONS, weaponPicture } from "./weapons";

type Piece = Seat | Weapon | "wall" | "erase";
const PIECES: Piece[] = [1, 2, "wall", ...WEAPONS, "erase"];

function pieceName(piece: Piece): string {
  if (typeof piece === "number") return seatName(piece);
  return piece === "wall" || piece === "erase"
    ? t(`arena-edit-${piece}`)
    : t(`arena-weapon-${piece}`);
}

/** A wall or a weapon that is put where it already is goes away again. */
function withPiece(layout: ArenaLayout, piece: Piece, cell: Cell): ArenaLayout {
  const walls = layout.walls.filter((each) => each !== cell);
  if (typeof piece === "number") {
    const knights = layout.knights.map((each, index) =>
      index + 1 === piece ? { ...each, cell } : each,
    );
    return { ...layout, walls, knights: knights as ArenaLayout["knights"] };
  }
  // Each weapon but the Dagger exists once, so it moves here.
  const weapons = Object.fromEntries(
    Object.entries(layout.weapons).filter(
      ([at, weapon]) => at !== cell && (weapon !== piece || piece === "dagger"),
    ),
  );
  if (piece === "wall" && !layout.walls.includes(cell)) walls.push(cell);
  if (piece !== "wall" && piece !== "erase" && layout.weapons[cell] !== piece)
    weapons[cell] = piece;
  return { ...layout, walls, weapons };
}

function piecesOn({ knights, walls, weapons }: ArenaLayout, cell: Cell): Piece[] {
  const weapon = weapons[cell];
  return [
    ...(walls.includes(cell) ? (["wall"] as const) : []),
    ...(weapon ? [weapon] : []),
    ...knights.flatMap((each, index) => (each.cell === cell ? index + 1 : [])),
  ];
}

function inWords(layout: ArenaLayout, cell: Cell): string {
  return [cell, ...piecesOn(layout, cell).map(pieceName)].join(", ");
}

export class EditorMap {
  private piece: Piece = "wall";
  /** Where the keyboard is. */
  private cursor = { row: 0, column: 0 };

  constructor(private readonly editing: Editing<"arena">) {}

  render(): TemplateResult {
    const { layout } = this.editing.diagram;
    const { width, height } = layout;
    this.cursor = {
      row: Math.min(this.cursor.row, height - 1),
      column: Math.min(this.cursor.column, width - 1),
    };
    const rows = Array.from(
      { length: height },
      (_, row) =>
        html`<div>${Array.from({ length: width }, (_, column) => this.cell(layout, row, column))}</div>`,
    );
    return html`<div class="edit-ground" .style=${`--columns: ${width}; --rows: ${height}`}>
      <div class="palette" role="radiogroup" aria-label=${t("arena-edit-palette")}>${PIECES.map((piece) => this.choice(piece))}</div>
      <div class="map-frame"><div class="map" role="menu" aria-label=${t("arena-map")}
        @keydown=${(event: KeyboardEvent) => this.key(event)}>${rows}</div></div>
    </div>`;
  }

  private picture(piece: Piece): TemplateResult {
    if (piece === "wall") return wall(2);
    if (piece === "erase") return icon("eraser");
    if (typeof piece !== "number") return weaponPicture(piece);
    const { weapon } = ofSeat(this.editing.diagram.layout.knights, piece);
    return knight(ofSeat(this.editing.state.players, piece), { weapon }, piece === 2);
  }

  private choice(piece: Piece): TemplateResult {
    const choose = (): void => {
      this.piece = piece;
    };
    return html`<label title=${pieceName(piece)} data-piece=${piece}>
      <input type="radio" name="piece" aria-label=${pieceName(piece)} .checked=${live(piece === this.piece)} @change=${choose} />
      ${this.picture(piece)}</label>`;
  }

  private cell(layout: ArenaLayout, row: number, column: number): TemplateResult {
    const cell = cellAt({ row, column });
    const isCursor = row === this.cursor.row && column === this.cursor.column;
    const put = (): void => {
      const changed = withPiece(layout, this.piece, cell);
      this.cursor = { row, column };
      this.editing.change({ layout: changed });
      announce(inWords(changed, cell));
    };
    return html`<div role="menuitem" class="cell" data-cell=${cell} tabindex=${isCursor ? 0 : -1}
      data-label=${row === 0 || column === 0 ? cell : nothing} title=${cell} aria-label=${inWords(layout, cell)} @click=${put}>
      ${piecesOn(layout, cell).map((piece) => this.picture(piece))}<span class="cursor"></span></div>`;
  }

  private key(event: KeyboardEvent): void {
    const arrow = ARROWS[event.key];
    if (arrow) {
      const next = { row: this.cursor.row + arrow[0], column: this.cursor.column + arrow[1] };
      const cell = document.querySelector<HTMLElement>(`[data-cell="${cellAt(next)}"]`);
      if (cell) this.cursor = next;
      this.editing.redraw();
      focusByKey(cell);
    } else if (event.key === "Enter" || event.key === " ") (event.target as HTMLElement).click();
    else return;
    event.preventDefault();
  }
}
