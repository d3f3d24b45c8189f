// What links and saved state have in common: a version, and forms that are checked on the way in.

export const VERSION = 1;

export class TooNew extends Error {}

export function checkVersion(version: unknown): void {
  if (typeof version === "number" && version > VERSION) throw new TooNew();
  if (version !== VERSION) throw new TypeError("no version");
}

/** Why a link or a saved state cannot be read, to follow its name in a sentence. */
export function fault(thrown: unknown): string {
  return thrown instanceof TooNew ? "is from a newer version of this page" : "is damaged";
}

/**
 * The value as a form like `blank`, which also fills in what is missing. A field that is `null`
 * there belongs to the engine, which checks it.
 */
export function asForm<Form extends object>(value: unknown, blank: Form): Form {
  if (typeof value !== "object" || value === null) throw new TypeError("no form");
  const fields = Object.entries(blank).map(([name, empty]) => {
    const field: unknown = Reflect.get(value, name) ?? empty;
    if (typeof field !== typeof empty) throw new TypeError(`bad ${name}`);
    return [name, field];
  });
  return Object.fromEntries(fields);
}
