/** `cargo xtask bench [SECTION]...`. A new section is a file in sections/ and a name below. */
import { availableParallelism, cpus, loadavg, totalmem } from "node:os";
import { type Section, table } from "./report";
import { cards } from "./sections/cards";
import { click } from "./sections/click";
import { coach } from "./sections/coach";
import { consoleGames } from "./sections/console";
import { evening } from "./sections/evening";
import { frames } from "./sections/frames";
import { idle } from "./sections/idle";
import { memory } from "./sections/memory";
import { mistakes } from "./sections/mistakes";
import { phone } from "./sections/phone";
import { saving } from "./sections/saving";
import { solvers } from "./sections/solvers";
import { start } from "./sections/start";
import { strength } from "./sections/strength";
import { waiting } from "./sections/waiting";
import { web } from "./sections/web";

const SECTIONS: Section[] = [
  start,
  memory,
  evening,
  click,
  frames,
  idle,
  consoleGames,
  saving,
  waiting,
  solvers,
  cards,
  coach,
  strength,
  web,
  phone,
  mistakes,
];

const asked = process.argv.slice(2);
const names = SECTIONS.map(({ name }) => name);
const unknown = asked.find((name) => !names.includes(name));
if (unknown !== undefined) {
  console.error(`error: no section is named "${unknown}". There are: ${names.join(", ")}`);
  process.exit(2);
}

const gibibytes = (totalmem() / 2 ** 30).toFixed(0);
const load = loadavg()[0]?.toFixed(1);
console.log(`${cpus()[0]?.model}, ${availableParallelism()} cores, ${gibibytes} GiB, load ${load}`);

for (const section of SECTIONS) {
  if (asked.length > 0 && !asked.includes(section.name)) continue;
  if (section.skipped) {
    console.log(`\nSkipped "${section.name}": ${section.skipped}`);
    continue;
  }
  console.log(`\n${section.title}\n`);
  const rows = await section.measure();
  console.log(table(rows));
  if (rows.some(({ verdict }) => verdict && !verdict.met)) process.exitCode = 1;
}
