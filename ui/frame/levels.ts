/** Choosing between a person and the computer for a seat, before a game or during one. */
import { html, type TemplateResult } from "lit-html";
import { badge } from "../shared/badge";
import type { Level, Player, Seat } from "../shared/generated";
import { nameTag } from "../shared/name";
import { select } from "../shared/select";
import { nameOf, t } from "../shared/words";
import { showDialog } from "../widgets/dialog";

const LEVELS: Level[] = ["easy", "medium", "hard", "expert"];

export function levelSelect(
  label: string,
  chosen: Level | null,
  change: (level: Level | null) => void,
): TemplateResult {
  const levels = LEVELS.map((value) => ({ value, label: t(`level-${value}`) }));
  const options = [{ value: "", label: t("level-person") }, ...levels];
  return select(label, chosen ?? "", options, (value) =>
    change(LEVELS.find((level) => level === value) ?? null),
  );
}

/** Asks who plays each seat. Resolves with the seats that changed, or none if cancelled. */
export async function askWhoPlays(
  players: Player[],
): Promise<{ seat: Seat; level: Level | null }[]> {
  const levels = players.map(({ level }) => level ?? null);
  const row = (player: Player, index: number): TemplateResult => {
    const change = (level: Level | null): void => {
      levels[index] = level;
    };
    return html`<div class="seat-row">${badge(player)}<b>${nameTag(player)}</b>
      ${levelSelect(t("hand-over-seat", { name: nameOf(player) }), levels[index] ?? null, change)}</div>`;
  };
  const agreed = await showDialog<boolean>({
    title: () => t("hand-over-title"),
    body: ({ close }) => html`<p>${t("hand-over-text")}</p>
      <div class="hand-over">${players.map(row)}</div>
      <div class="dialog-actions">
        <button type="button" class="btn btn-primary" data-confirm @click=${() => close(true)}>${t("hand-over-yes")}</button>
      </div>`,
  });
  const changed = levels.flatMap((level, i) =>
    level === (players[i]?.level ?? null) ? [] : { seat: i + 1, level },
  );
  // Seats that go to people come first. The changes are applied one at a time, and no step in
  // between should leave the game with only computers.
  return agreed ? changed.sort((a, b) => Number(a.level !== null) - Number(b.level !== null)) : [];
}
