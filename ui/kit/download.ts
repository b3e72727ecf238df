/** Waits for a part of the app that is fetched when it is first needed, and says so if it cannot be. */
export function whenDownloaded<T>(part: Promise<T>): Promise<T> {
  return part.catch((cause) => {
    // This is how `import()` fails without a network. Anything else is a fault in the part itself.
    throw cause instanceof TypeError ? { kind: "not-downloaded" } : cause;
  });
}
