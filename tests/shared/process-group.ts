import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { poll } from "./poll";

const GRACE_MS = 3000;

/** A program and all that it starts. None of them outlives this process, however it ends. */
export class ProcessGroup {
  readonly #program: string;
  readonly #leader: ChildProcess;
  readonly #watchdog: ChildProcess;
  readonly #exited: Promise<unknown>;
  #stdout = "";
  #stderr = "";
  #stopped: Promise<void> | undefined;

  static async start(program: string, args: string[], env: NodeJS.ProcessEnv) {
    const leader = spawn(program, args, { env, detached: true, stdio: ["ignore", "pipe", "pipe"] });
    if (leader.pid === undefined) {
      const [cause] = await once(leader, "error");
      throw new Error(`${program} could not start: \`cargo xtask test\` installs it`, { cause });
    }
    return new ProcessGroup(program, leader, leader.pid);
  }

  private constructor(
    program: string,
    leader: ChildProcess,
    readonly id: number,
  ) {
    this.#program = program;
    this.#leader = leader;
    this.#exited = once(leader, "exit");
    leader.stdout?.setEncoding("utf8").on("data", (text) => {
      this.#stdout += text;
    });
    leader.stderr?.setEncoding("utf8").on("data", (text) => {
      this.#stderr += text;
    });
    // A killed test worker runs no exit hook, but its end of this pipe closes. The watchdog's
    // `read` then returns, and it stops the group.
    this.#watchdog = spawn("sh", ["-c", `read _; kill -s TERM -- -${id}`], {
      detached: true,
      stdio: ["pipe", "ignore", "ignore"],
    });
  }

  get stdout(): string {
    return this.#stdout;
  }

  get stderr(): string {
    return this.#stderr;
  }

  assertRunning(): void {
    const ending = this.#leader.exitCode ?? this.#leader.signalCode;
    if (ending !== null) throw new Error(`${this.#program} ended with ${ending}\n${this.#stderr}`);
  }

  /** Waits for a server to say where it listens. Returns the pattern's group, or the first line. */
  address(pattern = /^(.*)\n/): Promise<string> {
    return poll(`${this.#program} to start`, () => {
      this.assertRunning();
      return pattern.exec(this.#stdout)?.[1];
    });
  }

  /** Ends the programs with no chance to tidy up. */
  kill(): Promise<void> {
    this.#signal("SIGKILL");
    return this.stop();
  }

  stop(): Promise<void> {
    this.#stopped ??= this.#stop();
    return this.#stopped;
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.stop();
  }

  async #stop(): Promise<void> {
    // SIGTERM comes first, so that Xvfb has the chance to remove its socket.
    this.#signal("SIGTERM");
    const force = setTimeout(() => this.#signal("SIGKILL"), GRACE_MS);
    await this.#exited;
    clearTimeout(force);
    this.#signal("SIGKILL");
    this.#watchdog.kill();
  }

  #signal(signal: NodeJS.Signals): void {
    try {
      process.kill(-this.id, signal);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "ESRCH") throw error;
    }
  }
}
