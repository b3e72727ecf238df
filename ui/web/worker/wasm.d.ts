/** What `crates/web` exports. `cargo xtask web` writes the module itself. */
declare module "#wasm" {
  export default function load(): Promise<unknown>;
  export class Shell {
    static create(): Shell;
    close(): void;
    open(otherFolders: string[]): void;
    call(command: string, args: string): string;
  }
}

/** The same for `crates/web-solvers`. */
declare module "#solvers" {
  export default function load(): Promise<unknown>;
  export class SolverShell {
    static create(): SolverShell;
    answer(question: string): string;
  }
}

/** Only workers have this, and the UI is checked against a page's types. */
declare class FileReaderSync {
  readAsArrayBuffer(blob: Blob): ArrayBuffer;
}
