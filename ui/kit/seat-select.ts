import type { TemplateResult } from "lit-html";
import type { Player, Seat } from "../platform/generated";
import { briefName } from "./name";
import { select } from "./select";
import { t } from "./words";

export function seatSelect(
  players: Player[],
  chosen: Seat,
  change: (seat: Seat) => void,
): TemplateResult {
  const options = players.map((player, index) => ({
    value: `${index + 1}`,
    label: briefName(player),
  }));
  return select(t("stats-player"), `${chosen}`, options, (seat) => change(Number(seat)));
}
