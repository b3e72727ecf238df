/** What `crates/web` exports. `cargo xtask web` writes the module itself. */
declare module "#wasm" {
  export default function load(): Promise<unknown>;
  export function acquire(): Promise<void>;
  export class Shell {
    static create(): Shell;
    open(): void;
    release(): void;
    call(command: string, args: string): string;
    retrySaving(): boolean;
  }
}

/** Only workers have this, and the UI is checked against a page's types. */
declare class FileReaderSync {
  readAsArrayBuffer(blob: Blob): ArrayBuffer;
}
