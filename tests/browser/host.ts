import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import { extname, join } from "node:path";
import { freePort } from "../shared/ports";
import { built } from "../shared/target";

const SUB_PATH = "/family/games/";
const TYPES: Record<string, string> = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".json": "application/json",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

/** The plainest static host, on loopback: it serves the site under a sub-path, with no headers. */
export class Host {
  folder = built("web");
  /** The files that were asked for, in order. */
  readonly asked: string[] = [];
  /** Awaited before a file is sent, so that a test can hold one back. */
  beforeSending: (file: string) => unknown = () => {};
  private readonly server = createServer((request, response) => this.answer(request, response));

  private constructor(private readonly port: number) {}

  static async start(): Promise<Host> {
    const host = new Host(await freePort());
    await host.goOnline();
    return host;
  }

  /** The site's address. Under any name but loopback's, a browser counts it as insecure. */
  url(name = "127.0.0.1"): string {
    return `http://${name}:${this.port}${SUB_PATH}`;
  }

  async goOnline(): Promise<void> {
    await once(this.server.listen(this.port, "127.0.0.1"), "listening");
  }

  async goOffline(): Promise<void> {
    if (!this.server.listening) return;
    const closed = once(this.server.close(), "close");
    this.server.closeAllConnections();
    await closed;
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.goOffline();
  }

  private async answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const { pathname } = new URL(request.url ?? "", this.url());
    const file = pathname.slice(SUB_PATH.length) || "index.html";
    this.asked.push(file);
    await this.beforeSending(file);
    const bytes = await readFile(join(this.folder, file)).catch(() => null);
    if (!bytes || !pathname.startsWith(SUB_PATH)) return void response.writeHead(404).end();
    response.writeHead(200, { "content-type": TYPES[extname(file)] ?? "application/octet-stream" });
    response.end(bytes);
  }
}
