import { ofSeat } from "../shared/game";
import type { ArenaEvent, Armed, Player } from "../shared/generated";
import { nameOf, t } from "../shared/words";

export function weaponName({ kind }: Armed): string {
  return t(`arena-weapon-${kind}`);
}

/** The weapon's name in lower case, for use inside a sentence. */
export function weaponWord(weapon: Armed): string {
  return weaponName(weapon).toLowerCase();
}

export function describe(event: ArenaEvent, players: Player[]): string {
  const name = nameOf(ofSeat(players, event.seat));
  switch (event.kind) {
    case "walked":
      return t("arena-event-walked", { name, cell: event.to });
    case "swapped": {
      const { dropped, taken } = event;
      const values = {
        dropped: weaponWord(dropped),
        taken: weaponWord(taken),
        damage: taken.damage,
      };
      return t("arena-event-swapped", values);
    }
    case "attacked": {
      const { damage, life, shielded, doubled } = event;
      const how = doubled ? "riposte" : "plain";
      const target = nameOf(ofSeat(players, event.target));
      const blow = t("arena-event-attacked", { name, damage, how });
      return `${blow} ${t(shielded ? "arena-event-shielded" : "arena-event-hurt", { target, life })}`;
    }
    default:
      return t(`arena-event-${event.kind}`, { name });
  }
}
