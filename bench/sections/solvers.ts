import { execFileSync } from "node:child_process";
import { cli, example, peakMegabytes } from "../programs";
import { ms, type Row, type Section, under, type Verdict } from "../report";
import { interleave } from "../samples";

/** Any other solver of `free-joker` Yahtzee, as a shell command. `{threads}` becomes 1, then 2. */
const PEER = process.env.HOTSEAT_BENCH_PEER;
const PLAN = { warmUps: 1, rounds: 7 };
const SIMULATED = 100_000;

export const solvers: Section = {
  name: "solvers",
  title: "The solvers, medians",
  async measure() {
    return [
      ...(await yahtzee(1)),
      ...(await yahtzee(2)),
      ...besidePlain(),
      await simulation("Expert solitaire games", "expert", 20_000),
      await simulation("The expert's games against max-score", "expert,max-score", 4000),
      ...memory(),
    ];
  },
};

async function timed([program = "", ...args]: string[]): Promise<number> {
  const start = performance.now();
  execFileSync(program, args, { stdio: "ignore" });
  return performance.now() - start;
}

function timesAsFast(least: number, ours: number, theirs: number): Verdict {
  const ratio = theirs / ours;
  return {
    comparison: `× ${ratio.toFixed(1)} as fast`,
    target: `≥ × ${least}`,
    met: ratio >= least,
  };
}

async function yahtzee(threads: number): Promise<Row[]> {
  const ours = cli(`solve yahtzee --rules free-joker --threads ${threads}`);
  const peers = PEER ? [["sh", "-c", PEER.replaceAll("{threads}", String(threads))]] : [];
  const [{ samples }, peer] = await interleave(ours, peers, PLAN, timed);
  const on = threads === 1 ? "1 thread" : `${threads} threads`;
  const verdict = peer && timesAsFast(20, samples.median, peer.samples.median);
  return [
    ...(peer ? [{ subject: `The peer, ${on}`, figure: ms(peer.samples.median) }] : []),
    { subject: `Yahtzee, ${on}`, figure: ms(samples.median), verdict },
  ];
}

function besidePlain(): Row[] {
  // The other solvers here use one thread in any case.
  const figures = example("solvers", [], { RAYON_NUM_THREADS: "1" });
  const median = (name: string): number => figures(name).median;
  const [pig, arena] = [median("pig"), median("arena")];
  const tournament = (name: string, subject: string): Row[] => {
    const [ours, plain, deal] = [median(name), median(`plain-${name}`), median(`deal-${name}`)];
    return [
      { subject: `${subject}, by a plain search with a hash table`, figure: ms(plain) },
      { subject, figure: ms(ours), verdict: timesAsFast(10, ours, plain) },
      { subject: `${subject}, a fair deal`, figure: ms(deal), verdict: under(200, deal, "ms") },
    ];
  };
  const even = (name: string): Row => {
    const time = median(`even-${name}`);
    return { subject: `An even map, ${name}`, figure: ms(time), verdict: under(300, time, "ms") };
  };
  const paths = ["Portable", "Avx2", "Avx512"].filter((name) => figures(name).count > 0);
  return [
    ...paths.map((name) => ({ subject: `Yahtzee's table, ${name}`, figure: ms(median(name)) })),
    { subject: "Pig by value iteration", figure: ms(median("plain-pig")) },
    { subject: "Pig", figure: ms(pig), verdict: timesAsFast(30, pig, median("plain-pig")) },
    { subject: "Pig", figure: ms(pig), verdict: under(10, pig, "ms") },
    { subject: "Arena by repeated sweeps", figure: ms(median("plain-arena")) },
    { subject: "Arena", figure: ms(arena), verdict: timesAsFast(20, arena, median("plain-arena")) },
    ...tournament("tournament", "Tournament"),
    ...tournament("skills", "Tournament with skills"),
    ...["classic", "tournament", "skills"].map(even),
  ];
}

async function simulation(games: string, seats: string, least: number): Promise<Row> {
  const command = cli(`simulate yahtzee --seats ${seats} --games ${SIMULATED} --threads 1`);
  const [{ samples }] = await interleave(command, [], { warmUps: 0, rounds: 1 }, timed);
  const rate = (1000 * SIMULATED) / samples.median;
  return {
    subject: `${games}, 1 thread`,
    figure: `${rate.toFixed(0)} a second`,
    verdict: { comparison: "", target: `≥ ${least}`, met: rate >= least },
  };
}

function memory(): Row[] {
  const row = (subject: string, args: string, limit: number): Row => {
    const megabytes = peakMegabytes(args);
    return {
      subject,
      figure: `${megabytes.toFixed(1)} MB`,
      verdict: under(limit, megabytes, "MB"),
    };
  };
  return [
    row("Yatzy, the largest table: peak memory", "solve yahtzee --rules yatzy", 40),
    row(
      "Arena, 12 by 12 with no walls: peak memory",
      "solve arena --size 12 --blocked 0 --seed 1",
      64,
    ),
    row(
      "Tournament, the same with 8 rounds: peak memory",
      "advise arena --rules tournament --rounds 8 --size 12 --blocked 0 --seed 1",
      128,
    ),
    row(
      "The same with skills: peak memory",
      "advise arena --rules tournament --skills --rounds 8 --size 12 --blocked 0 --seed 1",
      128,
    ),
  ];
}
