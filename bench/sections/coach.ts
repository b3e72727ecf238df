import { execFileSync } from "node:child_process";
import { built } from "../../tests/shared/target";
import { App } from "../../tests/window/app";
import { cli, example, peakMegabytes } from "../programs";
import { ms, type Row, type Section, under } from "../report";
import { Samples } from "../samples";

const REVIEWED = [
  ["Pig", "pig-2", "pig --seats medium,medium"],
  ["the arena", "arena-2", "arena --seats medium,medium"],
  ["Yahtzee for two", "yahtzee-2", "yahtzee --seats medium,medium"],
  ["Yatzy for six", "yahtzee-6", `yahtzee --rules yatzy --seats ${Array(6).fill("medium")}`],
] as const;

export const coach: Section = {
  name: "coach",
  title: "The coach, with the solver ready",
  async measure() {
    const figures = example("coach");
    const slowest = (subject: string, name: string, limit: number): Row => {
      const worst = figures(name).percentile(100);
      return { subject, figure: ms(worst), verdict: under(limit, worst, "ms") };
    };
    const rows = [
      ...["official", "yatzy"].map((rules) => {
        const { median } = figures(`getting-ready-${rules}`);
        const subject = `Getting the expert ready, ${rules}`;
        return { subject, figure: ms(median), verdict: under(500, median, "ms") };
      }),
      slowest("An expert's decision, slowest", "decision", 20),
      slowest("The hardest position known", "hardest-decision", 20),
      ...REVIEWED.map(([title, name]) =>
        slowest(`Review of ${title}, slowest`, `review-${name}`, 100),
      ),
      ...REVIEWED.map(([title, name]) =>
        slowest(`The first reason in ${title}, slowest`, `first-reason-${name}`, 300),
      ),
      slowest("Any later reason, slowest", "reason", 300),
      ...["official", "yatzy"].map(memoryOfReasons),
    ];
    for (const [title, , flags] of REVIEWED) {
      const { median } = await inTheWindow(flags);
      rows.push({
        subject: `Review of ${title} in the window`,
        figure: ms(median),
        verdict: under(100, median, "ms"),
      });
    }
    return rows;
  },
};

function memoryOfReasons(rules: string): Row {
  const advise = `advise yahtzee --rules ${rules} --dice 11666`;
  const more = peakMegabytes(`${advise} --why`) - peakMegabytes(advise);
  return {
    subject: `More memory for reasons, ${rules}`,
    figure: `${more.toFixed(1)} MB`,
    verdict: under(100, more, "MB"),
  };
}

/** The first time makes the solver ready, and is not counted. */
async function inTheWindow(flags: string): Promise<Samples> {
  await using app = await App.launch({ binary: built("release/hotseat") });
  const [program, ...args] = cli(`${flags} --seed 1 --json`);
  execFileSync(program, args, { env: app.env });
  const samples = new Samples();
  await app.click('[data-button="clock"]');
  for (let round = -1; round < 7; round++) {
    await app.until('.entry [data-button="review"]');
    const milliseconds = await app.run(openTheReview);
    if (round >= 0) samples.add(milliseconds);
    await app.until('canvas[style*="width"]');
    await app.run(() => document.querySelector<HTMLElement>('[data-button="back"]')?.click());
  }
  return samples;
}

/** Runs in the page: from the click until the review, with its chart, is laid out for painting. */
async function openTheReview(): Promise<number> {
  await new Promise((resolve) => setTimeout(resolve, 500));
  const start = performance.now();
  await new Promise<void>((resolve) => {
    const observer = new MutationObserver(() => {
      if (!document.querySelector('.review canvas[style*="width"]')) return;
      observer.disconnect();
      resolve();
    });
    observer.observe(document.body, { subtree: true, childList: true, attributes: true });
    document.querySelector<HTMLElement>('[data-button="review"]')?.click();
  });
  document.body.getBoundingClientRect();
  return performance.now() - start;
}
