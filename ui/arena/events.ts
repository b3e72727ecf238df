import { ofSeat, type State } from "../shared/game";
import type { ArenaEvent, ArenaOptions, ArenaView, Armed, Player } from "../shared/generated";
import { nameOf, t } from "../shared/words";

export function weaponName({ kind }: Armed): string {
  return t(`arena-weapon-${kind}`);
}

/** The weapon's name in lower case, for use inside a sentence. */
export function weaponWord(weapon: Armed): string {
  return weaponName(weapon).toLowerCase();
}

export type EventOfKind<Kind> = Extract<ArenaEvent, { kind: Kind }>;

export function swingResult({
  damage,
  doubled,
}: EventOfKind<"swung">): "miss" | "hit" | "fourfold" {
  if (damage === 0) return "miss";
  return doubled ? "fourfold" : "hit";
}

export function roundsLeft({ rounds_left: rounds, tournament }: ArenaView): string {
  if (rounds === null) return t("arena-no-limit");
  return t(tournament ? "arena-trumpet-in" : "arena-rounds", { rounds });
}

export function outcome({ view, scores }: State<"arena">): string {
  if (view.draw_agreed) return t("arena-event-draw-agreed");
  if (view.resigned) return t("arena-outcome-resigned");
  return view.battle ? t("arena-outcome", { life: Math.max(...scores) }) : t("arena-outcome-draw");
}

export function describe(event: ArenaEvent, players: Player[], { rules }: ArenaOptions): string {
  const name = nameOf(ofSeat(players, event.seat));
  const tournament = rules === "tournament";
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
      const how = !doubled ? "plain" : tournament ? "doubled" : "riposte";
      const target = nameOf(ofSeat(players, event.target));
      const blow = t("arena-event-attacked", { name, damage, how });
      return `${blow} ${t(shielded ? "arena-event-shielded" : "arena-event-hurt", { target, life })}`;
    }
    case "swung": {
      const { face, damage, life } = event;
      const result = swingResult(event);
      const swing = t(`arena-event-${result}`, { name, face, damage });
      const target = nameOf(ofSeat(players, event.target));
      return damage === 0 ? swing : `${swing} ${t("arena-event-hurt", { target, life })}`;
    }
    case "defended":
      return t(tournament ? "arena-event-wound-up" : "arena-event-defended", { name });
    case "trumpet":
      return t(event.tie ? "arena-event-trumpet-tie" : "arena-event-trumpet", { name });
    default:
      return t(`arena-event-${event.kind}`, { name });
  }
}
