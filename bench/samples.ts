/** Repeated measurements of several subjects. */

export class Samples {
  readonly #values: number[] = [];

  add(value: number): void {
    this.#values.push(value);
  }

  get count(): number {
    return this.#values.length;
  }

  get mean(): number {
    return this.#values.reduce((sum, value) => sum + value, 0) / this.count;
  }

  get median(): number {
    return this.percentile(50);
  }

  /** By nearest rank, so it is always a value that was measured. */
  percentile(percent: number): number {
    const sorted = this.#values.toSorted((a, b) => a - b);
    const value = sorted[Math.max(0, Math.ceil((percent * sorted.length) / 100) - 1)];
    if (value === undefined) throw new Error("Nothing was measured");
    return value;
  }

  /** The median, with the least and the greatest value. */
  describe(unit: string): string {
    const [least, median, most] = [0, 50, 100].map((it) => this.percentile(it).toFixed(0));
    return `${median} ${unit} (${least} to ${most})`;
  }
}

interface Measured<S> {
  subject: S;
  samples: Samples;
}

/** Measures the subjects in turns, so that a slow spell of the machine falls on all alike. */
export async function interleave<S>(
  baseline: S,
  others: S[],
  { warmUps, rounds }: { warmUps: number; rounds: number },
  measure: (subject: S) => Promise<number>,
): Promise<[Measured<S>, ...Measured<S>[]]> {
  const blank = (subject: S) => ({ subject, samples: new Samples() });
  const all: [Measured<S>, ...Measured<S>[]] = [blank(baseline), ...others.map(blank)];
  for (let round = -warmUps; round < rounds; round++) {
    for (const { subject, samples } of all) {
      const value = await measure(subject);
      if (round >= 0) samples.add(value);
    }
  }
  return all;
}
