/** What `crates/web` exports. `cargo xtask web` writes the module itself. */
declare module "#wasm" {
  export default function load(compiled?: { module_or_path: WebAssembly.Module }): Promise<unknown>;
  export class Shell {
    static create(): Shell;
    static module(): WebAssembly.Module;
    close(): void;
    open(otherFolders: string[]): void;
    call(command: string, args: string): string;
  }
  export class SolverShell {
    static create(): SolverShell;
    answer(question: string): string;
  }
}

/** Only workers have this, and the UI is checked against a page's types. */
declare class FileReaderSync {
  readAsArrayBuffer(blob: Blob): ArrayBuffer;
}
