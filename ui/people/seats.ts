/** The seats of a set-up that is being filled in. */

import { defaultSeat, savedName } from "../kit/seated";
import { commands } from "../platform/commands";
import type { GameId, Level, NewGame, Person } from "../platform/generated";
import type { TypedSeat } from "../widgets/route";

const USUAL_PLAYERS = 2;
/** Sent for a handicap that is not a whole number. Rust refuses it, and states the range. */
const NOT_A_NUMBER = -1;

export interface SeatDraft extends TypedSeat {
  /** How Rust knows this player, and how they would look at this table. */
  person?: Person | undefined;
}

export type Seating = Pick<NewGame, "names" | "levels">;

export class Seats {
  all: SeatDraft[];
  /** Everyone who has played under a name of their own, most recent first. */
  known: Person[] = [];
  /** The seat that a tap on a portrait replaces if the table is full. */
  replaced = 0;

  constructor(
    readonly fewest: number,
    readonly most: number,
    last: Seating | undefined,
  ) {
    const length = Math.min(Math.max(last?.names.length ?? USUAL_PLAYERS, fewest), most);
    this.all = Array.from({ length }, (_, index) => {
      const [level, name] = [last?.levels?.[index] ?? null, last?.names[index] ?? ""];
      return { level, name: level || defaultSeat(name) ? "" : name, handicaps: {} };
    });
  }

  get typed(): TypedSeat[] {
    return this.all.map(({ person: _, ...typed }) => typed);
  }

  get table(): Seating {
    const names = this.all.map(
      ({ name, level }, index) => name.trim() || savedName(index + 1, level),
    );
    return { names, levels: this.all.map(({ level }) => level) };
  }

  handicaps(game: GameId): number[] {
    return this.all.map(({ handicaps }) => {
      const text = handicaps[game] ?? "";
      return /^\s*(\+?\d{1,9})?\s*$/.test(text) ? Number(text) : NOT_A_NUMBER;
    });
  }

  setHandicaps(game: GameId, handicaps: number[] = []): void {
    for (const [index, draft] of this.all.entries()) {
      if (handicaps[index]) draft.handicaps[game] = String(handicaps[index]);
    }
  }

  /** Asks Rust who is at the table, since it knows which spellings are one person. */
  async identify(): Promise<void> {
    const { names, levels } = this.table;
    const people = await commands.tableOf(names, levels).catch(() => []);
    if (names.join() !== this.table.names.join()) return;
    for (const [index, draft] of this.all.entries()) draft.person = people[index];
  }

  /** Set-up works even if the saved games cannot be read. */
  async load(): Promise<void> {
    [this.known] = await Promise.all([commands.people().catch(() => []), this.identify()]);
  }

  seatOf({ name }: Person): SeatDraft | undefined {
    return this.all.find((draft) => !draft.level && draft.name && draft.person?.name === name);
  }

  /** Seats a player: in an empty seat, or else in a new one, or else in place of another. */
  take(person: Person | undefined, level: Level | null): void {
    const { all } = this;
    const empty = all.findIndex((draft) => !draft.level && draft.name.trim() === "");
    const lastEmpty = all
      .map((draft) => !draft.level && draft.name.trim() === "")
      .lastIndexOf(true);
    // The computer sits last, and leaves an empty seat to whoever is to play it.
    const hasCompany = all.some((draft, index) => index !== lastEmpty && !draft.level);
    const wanted = level ? (hasCompany ? lastEmpty : -1) : empty;
    const ousted = level ? all.length - 1 : this.replaced % all.length;
    const index = wanted >= 0 ? wanted : all.length < this.most ? all.length : ousted;
    all[index] = { name: person?.name ?? "", level, handicaps: {}, person };
    if (!level) this.replaced = index + 1;
  }

  /** At the smallest table, the seat is emptied instead. */
  remove(draft: SeatDraft): void {
    const empty = this.all.length > this.fewest ? [] : [{ name: "", level: null, handicaps: {} }];
    this.all.splice(this.all.indexOf(draft), 1, ...empty);
  }

  /** The first seat goes to the end. */
  moveUp(draft: SeatDraft): void {
    const index = this.all.indexOf(draft);
    this.all.splice(index, 1);
    this.all.splice(index === 0 ? this.all.length : index - 1, 0, draft);
  }

  /** Every order is equally likely, the present one too, so that a shuffle is a fair draw. */
  shuffle(): void {
    const lots = new Map(this.all.map((draft) => [draft, Math.random()]));
    this.all.sort((a, b) => (lots.get(a) ?? 0) - (lots.get(b) ?? 0));
  }

  /** Stores the looks that were picked for those who are new. */
  async keepLooks(): Promise<void> {
    const { names } = this.table;
    for (const [index, { picked }] of this.all.entries()) {
      // A name that is refused here is refused again, with the reason, as the game starts.
      if (picked) await commands.setLook(names[index] ?? "", picked).catch(() => {});
    }
  }
}
