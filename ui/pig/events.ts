import { ofSeat } from "../shared/game";
import type { PigEvent, Player } from "../shared/generated";
import { nameOf, t } from "../shared/words";

export function describe(event: PigEvent, players: Player[]): string {
  return t(`pig-event-${event.kind}`, { ...event, name: nameOf(ofSeat(players, event.seat)) });
}
