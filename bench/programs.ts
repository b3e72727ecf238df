/** The release programs that do a section's work. */
import { execFileSync, spawnSync } from "node:child_process";
import { built } from "../tests/shared/target";
import { Samples } from "./samples";

/** A program of the build that is measured. `HOTSEAT_BENCH_PROFILE=debug` is for trying a section out. */
export function measured(program: string): string {
  return built(`${process.env.HOTSEAT_BENCH_PROFILE || "release"}/${program}`);
}

export function cli(args: string): [string, ...string[]] {
  return [measured("hotseat-cli"), ...args.split(" ")];
}

/** The peak resident size of a call of the console. */
export function peakMegabytes(args: string): number {
  const { stderr } = spawnSync("/usr/bin/time", ["--format=%M", ...cli(args)], {
    encoding: "utf8",
  });
  return (1024 * Number.parseInt(stderr, 10)) / 1e6;
}

/** Runs an example of the games, which prints a name and a figure a line. Gives them by name. */
export function example(
  name: string,
  args: string[] = [],
  variables: NodeJS.ProcessEnv = {},
): (figure: string) => Samples {
  const build = `build --locked --release --package hotseat-games --example ${name}`;
  execFileSync("cargo", build.split(" "), { stdio: "inherit" });
  const lines = execFileSync(built(`release/examples/${name}`), args, {
    env: { ...process.env, ...variables },
  })
    .toString()
    .split("\n");
  return (figure) => {
    const samples = new Samples();
    for (const line of lines.filter((each) => each.startsWith(`${figure} `))) {
      samples.add(Number(line.slice(figure.length)));
    }
    return samples;
  };
}
