/** The fields in which a position of the arena is set up, beside its map. */
import { html, type TemplateResult } from "lit-html";
import { badge } from "../../kit/badge";
import { fromTo, numberField, seatName, selectField } from "../../kit/fields";
import { ofSeat } from "../../kit/game";
import type { Editing } from "../../kit/game-ui";
import { announceSaved } from "../../kit/saved-file";
import { toggle } from "../../kit/toggle";
import { t } from "../../kit/words";
import { commands } from "../../platform/commands";
import type { ArenaLayout, ArenaOptions, Knight, Seat, Weapon } from "../../platform/generated";
import { tellFailure } from "../../widgets/dialog";
import { EditorMap } from "./editor-map";
import { cellAt } from "./grid";
import { WEAPONS } from "./weapons";
import "./editor.css";

const RULES = {
  classic: { rules: "classic" },
  riposte: { rules: "classic", riposte: true },
  tournament: { rules: "tournament" },
  skills: { rules: "tournament", skills: true },
} satisfies Record<string, Partial<ArenaOptions>>;
type Rules = keyof typeof RULES;

function rulesOf({ rules = "classic", riposte, skills }: ArenaOptions): Rules {
  return skills ? "skills" : riposte ? "riposte" : rules;
}

/** What falls off a smaller map is dropped. The knights stay, and Rust says if they must move. */
function resized(layout: ArenaLayout, width: number, height: number): ArenaLayout {
  const cells = fromTo(0, height - 1).flatMap((row) =>
    fromTo(0, width - 1).map((column) => cellAt({ row, column })),
  );
  const walls = layout.walls.filter((cell) => cells.includes(cell));
  const weapons = Object.entries(layout.weapons).filter(([cell]) => cells.includes(cell));
  return { ...layout, width, height, walls, weapons: Object.fromEntries(weapons) };
}

/** Each weapon but the Dagger exists once, so the knight's own goes to where the new one was. */
function withWeapon(layout: ArenaLayout, knight: Knight, weapon: Weapon): ArenaLayout {
  const swapped = (other: Weapon | undefined): Weapon | undefined =>
    other === weapon && weapon !== "dagger" ? knight.weapon : other;
  const knights = layout.knights.map((each) => ({
    ...each,
    weapon: each === knight ? weapon : swapped(each.weapon),
  }));
  const lying = Object.entries(layout.weapons).map(([cell, other]) => [cell, swapped(other)]);
  return {
    ...layout,
    knights: knights as ArenaLayout["knights"],
    weapons: Object.fromEntries(lying),
  };
}

function knightFields(editing: Editing<"arena">, seat: Seat): TemplateResult {
  const { layout, options } = editing.diagram;
  const knight = ofSeat(layout.knights, seat);
  const change = (changes: Partial<Knight>): void => {
    const knights = layout.knights.map((each) =>
      each === knight ? { ...each, ...changes } : each,
    );
    editing.change({ layout: { ...layout, knights: knights as ArenaLayout["knights"] } });
  };
  const flag = (name: "shield" | "riposte"): TemplateResult =>
    toggle(`${name}-${seat}`, t(`arena-edit-${name}`), knight[name], () =>
      change({ [name]: !knight[name] }),
    );
  return html`<fieldset><legend class="who">${badge(ofSeat(editing.state.players, seat))}${seatName(seat)}</legend>
    ${selectField(
      `weapon-${seat}`,
      t("arena-edit-weapon"),
      knight.weapon,
      WEAPONS,
      (weapon) => editing.change({ layout: withWeapon(layout, knight, weapon) }),
      (weapon) => t(`arena-weapon-${weapon}`),
    )}
    ${numberField(`life-${seat}`, t("arena-life"), knight.life, (life) => change({ life }))}
    ${flag("shield")}${rulesOf(options) === "riposte" || knight.riposte ? flag("riposte") : null}
  </fieldset>`;
}

function mapFields(editing: Editing<"arena">): TemplateResult {
  const { layout, options } = editing.diagram;
  const { width, height } = layout;
  const change = (changes: Partial<ArenaLayout>): void =>
    editing.change({ layout: { ...layout, ...changes } });
  const { min = width, max = width } =
    editing.listing.limits.find(({ option }) => option === "size") ?? {};
  const changeRules = (rules: Rules): void =>
    editing.restart(RULES[rules], ({ rounds_left }, typed) => ({
      ...typed,
      knights: typed.knights.map((it) => ({ ...it, riposte: false })) as ArenaLayout["knights"],
      rounds_left,
    }));
  const rulesInWords = (rules: Rules): string =>
    t(rules === "riposte" ? "arena-riposte" : `arena-rules-${rules}`);
  const never = { label: t("arena-never"), choose: () => change({ rounds_left: null }) };
  return html`<div class="fields">
    ${selectField("rules", t("edit-rules"), rulesOf(options), Object.keys(RULES) as Rules[], changeRules, rulesInWords)}
    ${selectField("seat", t("edit-to-move"), layout.seat, [1, 2], (seat) => change({ seat }), seatName)}
    ${selectField("width", t("arena-edit-width"), width, fromTo(min, max), (to) => change(resized(layout, to, height)))}
    ${selectField("height", t("arena-edit-height"), height, fromTo(min, max), (to) => change(resized(layout, width, to)))}
    ${numberField("rounds", t("arena-edit-rounds"), layout.rounds_left, (left) => change({ rounds_left: left }), options.rules === "tournament" ? undefined : never)}
  </div>`;
}

function mapButtons(editing: Editing<"arena">): TemplateResult {
  const { layout, options } = editing.diagram;
  const button = (name: "deal" | "clear" | "save", run: () => void): TemplateResult =>
    html`<button type="button" class="btn btn-paper" data-button=${name} @click=${run}>${t(`arena-edit-${name}`)}</button>`;
  const save = (): void =>
    void commands
      .exportMap(layout, t("arena-map-kind"))
      .then((file) => announceSaved(file, t("arena-edit-saved")), tellFailure);
  return html`<div class="edit-buttons">
    ${button("deal", () => editing.restart({ ...RULES[rulesOf(options)], size: layout.width }))}
    ${button("clear", () => editing.change({ layout: { ...layout, walls: [], weapons: {} } }))}
    ${button("save", save)}</div>`;
}

export function editor(editing: Editing<"arena">): () => TemplateResult {
  const map = new EditorMap(editing);
  return () => html`<div class="edit-arena">
    ${map.render()}
    <div>${mapButtons(editing)}${mapFields(editing)}
      <div class="fields">${knightFields(editing, 1)}${knightFields(editing, 2)}</div></div>
  </div>`;
}
