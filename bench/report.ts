/** What a section of the benchmark gives, and the table in which it is printed. */

export interface Section {
  /** Picks the section on the command line. */
  name: string;
  title: string;
  /** Why the section cannot run, if it cannot. */
  skipped?: string;
  measure(): Promise<Row[]>;
}

export interface Row {
  subject: string;
  figure: string;
  /** A baseline has none. */
  verdict?: Verdict;
}

export interface Verdict {
  comparison: string;
  target: string;
  met: boolean;
}

export function ratioAtMost(limit: number, figure: number, baseline: number): Verdict {
  const ratio = figure / baseline;
  return { comparison: `× ${ratio.toFixed(2)}`, target: `≤ × ${limit}`, met: ratio <= limit };
}

export function under(limit: number, figure: number, unit: string): Verdict {
  return { comparison: "", target: `< ${limit} ${unit}`, met: figure < limit };
}

export function ms(milliseconds: number): string {
  return `${milliseconds.toFixed(1)} ms`;
}

/** In Markdown, so that it can go into the docs as it is. */
export function table(rows: Row[]): string {
  const head = ["", "measured", "compared", "target", "verdict"];
  const body = rows.map(({ subject, figure, verdict }) =>
    verdict
      ? [subject, figure, verdict.comparison, verdict.target, verdict.met ? "met" : "MISSED"]
      : [subject, figure],
  );
  const widths = head.map((_, column) =>
    Math.max(...[head, ...body].map((cells) => cells[column]?.length ?? 0)),
  );
  const line = (cells: string[]) =>
    `| ${widths.map((width, column) => (cells[column] ?? "").padEnd(width)).join(" | ")} |`;
  return [head, widths.map((width) => "-".repeat(width)), ...body].map(line).join("\n");
}
