/** Saved games that make long lists. */
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { cli, scratchFolder } from "./play";

/** Builds a record. It is marked as played with real dice, so that its moves may have any faces. */
function record(id: string, game: string, options: object, names: string[], moves: string[]) {
  const players = names.map((name, seat) => ({ name, badge: seat + 1 }));
  const dice = { seed: "1", real: true };
  const cursor = moves.length;
  return { format: "hotseat", version: 1, id, game, options, players, dice, moves, cursor };
}

/** A fresh data folder with these records in it. */
function folderOf(records: { id: string }[]): string {
  const [files, dataDir] = [scratchFolder(), scratchFolder()];
  const paths = records.map((each) => {
    const path = join(files, `${each.id}.hotseat`);
    writeFileSync(path, JSON.stringify(each));
    return path;
  });
  cli(dataDir, `import ${paths.join(" ")}`);
  return dataDir;
}

/** A data folder with `count` people (an even number) from "P0001" up, and a Pig game per pair. */
export function manyPeople(count: number): string {
  const name = (number: number) => `P${String(number).padStart(4, "0")}`;
  const game = (_: unknown, pair: number) => {
    const names = [name(2 * pair + 1), name(2 * pair + 2)];
    return record(`pair-${pair}`, "pig", { target: 10 }, names, ["roll: 6", "roll: 6"]);
  };
  return folderOf(Array.from({ length: count / 2 }, game));
}

/** A game of Pig in which `turns` turns each roll a 2 and then a 1, and two sixes then win. */
export function longGame(turns: number): string {
  const lost = Array.from({ length: turns }, () => ["roll: 2", "roll: 1"]).flat();
  const moves = [...lost, "roll: 6", "roll: 6"];
  return folderOf([record("long", "pig", { target: 10 }, ["Ann", "Bob"], moves)]);
}
