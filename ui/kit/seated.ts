/** Players as they sit at one table: with their looks, and with who holds each seat. */
import type { Level, Look, Player, Portrait, Seat } from "../platform/generated";

export const LEVELS: Level[] = ["easy", "medium", "hard", "expert"];

/** What a portrait is drawn from. `badge` is the colour that is worn at this table. */
export interface Seated extends Pick<Player, "badge" | "level"> {
  portrait?: Portrait;
}

export function wearing({ colour, portrait }: Look): Seated {
  return { badge: colour, portrait };
}

/** Gives each player the colour and the portrait that Rust has chosen for this table. */
export function dressed({ players, looks }: { players: Player[]; looks: Look[] }): Player[] {
  return players.map((player, index) => {
    const look = looks[index];
    return look ? { ...player, ...wearing(look) } : player;
  });
}

/** The computer's level, if the seat is its own and it is not standing in for a person. */
export function ownLevel({ level, assisted }: Partial<Player>): Level | undefined {
  return assisted ? undefined : level;
}

/** The seats that people hold, in order. */
export function peopleOf({ players }: { players: Player[] }): Seat[] {
  return players.flatMap((player, index) => (ownLevel(player) ? [] : [index + 1]));
}

/** Names are saved in English, and put into the player's language as they are shown. */
export function savedName(seat: number, level: Level | null): string {
  return level ? level.charAt(0).toUpperCase() + level.slice(1) : `Player ${seat}`;
}

/** The number in a name that `savedName` gave to a person. */
export function defaultSeat(name: string): string | undefined {
  return /^Player (\d)$/.exec(name)?.[1];
}
