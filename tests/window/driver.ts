import { once } from "node:events";
import { createRequire } from "node:module";
import { Capabilities, WebDriver } from "selenium-webdriver";
import type * as Http from "selenium-webdriver/http";
import { poll } from "../shared/poll";
import { freePort } from "../shared/ports";
import type { Desktop } from "./desktop";

// Selenium's `Builder` requires a browser name, which WebKitWebDriver refuses, so we use its HTTP
// client directly. That is a CommonJS folder, which `import` cannot load by the name that has
// types.
const { Executor, HttpClient }: typeof Http = createRequire(import.meta.url)(
  "selenium-webdriver/http",
);

const LOOPBACK = "127.0.0.1";
const START_MS = 45_000;

/** Starts WebKit's driver on a desktop, and has it open a program. */
export async function drive(desktop: Desktop, binary: string, args: string[]) {
  const [port, target] = [await freePort(), `${LOOPBACK}:${await freePort()}`];
  // The driver could start the program, but would pick a port for it that another test may pick too.
  const both = `WEBKIT_INSPECTOR_SERVER=${target} "$@" &
    exec WebKitWebDriver --host=${LOOPBACK} --port=${port} --target=${target}`;
  // Without this variable, Tauri's web view refuses to be driven.
  const automated = ["TAURI_WEBVIEW_AUTOMATION=true", "sh", "-c", both, "sh", binary, ...args];
  const server = await desktop.start("env", automated);
  const url = `http://${LOOPBACK}:${port}`;
  await poll("WebKitWebDriver to answer", async () => {
    server.assertRunning();
    const status = await fetch(`${url}/status`).catch(() => undefined);
    await status?.arrayBuffer();
    return status?.ok;
  });

  const capabilities = new Capabilities();
  // WebKit times a script by the page's clock, which the tests move ahead.
  capabilities.set("timeouts", { script: null });
  const driver = WebDriver.createSession(new Executor(new HttpClient(url)), capabilities);
  // WebKitWebDriver waits forever if the program has exited, as it does after a wrong flag.
  const late = once(AbortSignal.timeout(START_MS), "abort").then(() => {
    throw new Error(`no answer in ${START_MS / 1000} s`);
  });
  try {
    await Promise.race([driver.getSession(), late]);
  } catch (cause) {
    const call = [binary, ...args].join(" ");
    throw new Error(`${call} opened no window\n${server.stderr}`, { cause });
  }
  return { driver, processGroup: server.id };
}
