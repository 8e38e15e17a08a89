// Asks the desk's server.

/** The server answered, and its words say what is wrong. Any other error means that it did not answer. */
export class Refusal extends Error {
  constructor(
    message: string,
    readonly status: number,
  ) {
    super(message);
  }
}

/** Each key that this desk keeps in the browser begins with this. */
export const SHELF: string = `dicegrade ${document.documentElement.dataset.desk}`;

let token = new URLSearchParams(location.search).get("token") ?? "";

/** Does something with the browser's storage, which may be full or switched off. The desk works without it. */
export function withStorage<Value>(use: (storage: Storage) => Value): Value | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

/** What this browser has kept under the keys that begin with `prefix`. */
export function storedUnder<Value>(prefix: string): Value[] {
  const read = (storage: Storage): Value[] =>
    Object.keys(storage).flatMap((key) => (key.startsWith(prefix) ? JSON.parse(storage[key]) : []));
  return withStorage(read) ?? [];
}

// When the server is started again and its new link is opened, that tab hands the new token to this one.
withStorage((storage) => storage.setItem(`${SHELF} token`, token));
addEventListener("storage", ({ key, newValue }) => {
  if (key !== `${SHELF} token` || !newValue) return;
  token = newValue;
  history.replaceState(null, "", `?token=${token}${location.hash}`);
});

async function request<Answer>(address: string, init: RequestInit): Promise<Answer> {
  const headers = { authorization: `Bearer ${token}`, "content-type": "application/json" };
  const response = await fetch(`/api/${address}`, { ...init, headers });
  if (!response.ok) throw new Refusal(await response.text(), response.status);
  return response.json();
}

/** The address of one of the desk's own scripts. */
export function addressOfScript(name: string): string {
  return `/${name}?token=${token}`;
}

export function get<Answer>(name: string, query: Record<string, string>): Promise<Answer> {
  return request(`${name}?${new URLSearchParams(query)}`, {});
}

export function post<Answer>(name: string, body: object): Promise<Answer> {
  return request(name, { method: "POST", body: JSON.stringify(body) });
}

export function wordsFor(error: unknown): string {
  if (error instanceof Refusal) return error.message;
  return "The desk has stopped. Start it again with the same `dicegrade review` command, and open its link.";
}
