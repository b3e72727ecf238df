import { ofSeat, type State } from "../../kit/game";
import { shortened } from "../../kit/name";
import { alternatives, nameOf, percentOf, t } from "../../kit/words";
import type {
  ArenaEvent,
  ArenaOptions,
  ArenaView,
  Armed,
  Player,
  TournamentView,
} from "../../platform/generated";
import { skillCall } from "./skills";

export function weaponName({ kind }: Armed): string {
  return t(`arena-weapon-${kind}`);
}

/** The weapon as it is called inside a sentence. */
export function weaponWord({ kind }: Armed): string {
  return t(`arena-word-${kind}`);
}

export type EventOfKind<Kind> = Extract<ArenaEvent, { kind: Kind }>;

export function swingResult({
  damage,
  doubled,
  skill,
}: EventOfKind<"swung">): "miss" | "hit" | "fourfold" {
  if (damage === 0) return "miss";
  return doubled && !skill ? "fourfold" : "hit";
}

/** The factor that Defend has given to the next blow in a tournament. */
export function windUp({ skill }: EventOfKind<"defended">): number {
  return skill ? 4 : 2;
}

export function swingOdds({ swing, hitting_faces, hit_percent }: TournamentView): string {
  const faces = alternatives(hitting_faces.map(String));
  return t("arena-swing-odds", { damage: swing, faces, odds: percentOf(hit_percent / 100, 0) });
}

/** Only a swing rolls a die. */
export function aboutRoll({ view, players, turn }: State<"arena">): string {
  const name = nameOf(ofSeat(players, turn ?? 1));
  return view.tournament ? t("arena-about-roll", { name, odds: swingOdds(view.tournament) }) : "";
}

export function roundsLeft({ rounds_left: rounds, tournament }: ArenaView): string {
  if (rounds === null) return t("arena-no-limit");
  return t(tournament ? "arena-trumpet-in" : "arena-rounds", { rounds });
}

export function outcome({ view, scores, players }: State<"arena">): string {
  if (view.draw_agreed) return t("arena-event-draw-agreed");
  if (view.resigned) {
    const name = nameOf({ name: shortened(ofSeat(players, view.resigned).name) });
    return t("arena-event-resigned", { name });
  }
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
      const { damage, life, shielded, doubled, skill } = event;
      const how = !doubled || skill ? "plain" : tournament ? "doubled" : "riposte";
      const target = nameOf(ofSeat(players, event.target));
      const blow = t("arena-event-attacked", { name, damage, how });
      return `${skillCall(skill)} ${blow} ${t(shielded ? "arena-event-shielded" : "arena-event-hurt", { target, life })}`.trim();
    }
    case "swung": {
      const { face, damage, life, shielded, skill } = event;
      const result = swingResult(event);
      const swing = t(`arena-event-${result}`, { name, face, damage });
      const target = nameOf(ofSeat(players, event.target));
      const hurt = t(shielded ? "arena-event-shielded" : "arena-event-hurt", { target, life });
      return damage === 0 ? swing : `${skillCall(skill)} ${swing} ${hurt}`.trim();
    }
    case "defended":
      return t(tournament ? "arena-event-wound-up" : "arena-event-defended", {
        name,
        factor: windUp(event),
      });
    case "trumpet":
      return t(event.tie ? "arena-event-trumpet-tie" : "arena-event-trumpet", { name });
    default:
      return t(`arena-event-${event.kind}`, { name });
  }
}
