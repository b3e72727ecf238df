import { randomInt } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:net";

/** A browser keeps a site's storage by its port, so no port is given twice. */
const given = new Set<number>();

/**
 * A free port for a driver or a host to listen on. It lies below those that the system hands out by
 * itself, or one of the tests' many connections could take it first.
 */
export async function freePort(): Promise<number> {
  const port = randomInt(12_000, 32_000);
  if (given.has(port)) return freePort();
  given.add(port);
  const server = createServer().listen(port, "127.0.0.1");
  try {
    await once(server, "listening");
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "EADDRINUSE") return freePort();
    throw error;
  }
  await once(server.close(), "close");
  return port;
}
