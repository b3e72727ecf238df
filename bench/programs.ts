/** The release programs that do a section's work. */
import { execFileSync } from "node:child_process";
import { built } from "../tests/window/target";
import { Samples } from "./samples";

export function cli(args: string): [string, ...string[]] {
  return [built("release/hotseat-cli"), ...args.split(" ")];
}

/** Runs an example of the games, which prints a name and a figure a line. Gives them by name. */
export function example(name: string, ...args: string[]): (figure: string) => Samples {
  const build = `build --locked --release --package hotseat-games --example ${name}`;
  execFileSync("cargo", build.split(" "), { stdio: "inherit" });
  const lines = execFileSync(built(`release/examples/${name}`), args)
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
