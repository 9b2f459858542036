import { t } from "../i18n";
import { delay } from "./backoff";
import { pagePerson } from "./page";
import type { Problem } from "./types";

const TIMEOUT_MS = 15_000;
const LONGEST_PAUSE_S = 10;

/** By method and path: the wait that a busy server asked for before it is sent again. */
const pauses = new Map<string, Promise<void>>();

/** A request that failed. `status` is 0 when no answer came, so sending it again may work. */
export class RequestError extends Error {
  constructor(
    readonly status: number,
    readonly problems: Problem[],
    readonly body: unknown = null,
  ) {
    super(problems.map((problem) => problem.message).join(" "));
  }

  get code(): string | undefined {
    return this.problems[0]?.code;
  }

  get isWorthRetrying(): boolean {
    return this.status === 0 || this.status === 429 || this.status >= 500;
  }
}

export function csrfToken(): string {
  return /(?:^|; )csrftoken=([^;]*)/.exec(document.cookie)?.[1] ?? "";
}

/**
 * Calls `/api/v1/{path}` and returns its JSON, or throws a RequestError. A write names the page's
 * person, and is refused if they are no longer the one signed in.
 */
export async function request<T>(
  method: string,
  path: string,
  body?: unknown,
  { keepalive = false } = {},
): Promise<T> {
  try {
    return await send<T>(method, path, body, keepalive);
  } catch (error) {
    if (!(error instanceof RequestError && error.code === "csrf")) throw error;
    // Asking who is signed in brings a new CSRF cookie.
    await send("GET", "me", undefined, false);
    return send<T>(method, path, body, keepalive);
  }
}

async function send<T>(
  method: string,
  path: string,
  body: unknown,
  keepalive: boolean,
): Promise<T> {
  const asked = `${method} ${path}`;
  // A page that is closing cannot wait.
  if (pauses.has(asked) && !keepalive) await pauses.get(asked);
  const person = method === "GET" ? null : pagePerson();
  let response: Response;
  let text: string;
  try {
    response = await fetch(`/api/v1/${path}`, {
      method,
      keepalive,
      headers: {
        "Content-Type": "application/json",
        "X-CSRFToken": csrfToken(),
        ...(person && { "X-Rigroom-Person": person.id }),
      },
      body: body === undefined ? undefined : JSON.stringify(body),
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    text = await response.text();
  } catch {
    throw new RequestError(0, [{ code: "offline", message: t("The server cannot be reached.") }]);
  }
  const answer = parse(text);
  if (response.ok && answer !== undefined) return answer as T;
  const unreadable = { code: "bad-answer", message: t("The server's answer could not be read.") };
  const problems = (answer as { errors?: Problem[] } | undefined)?.errors ?? [unreadable];
  if (problems[0]?.code === "busy") pause(asked, Number(response.headers.get("Retry-After")));
  // A 200 that is not JSON comes from a Wi-Fi sign-in page, not from us.
  throw new RequestError(response.ok ? 0 : response.status, problems, answer);
}

/** For up to twice as long, so that those who were refused together do not come back together. */
function pause(asked: string, seconds: number): void {
  if (!(seconds > 0)) return;
  const ms = Math.min(seconds, LONGEST_PAUSE_S) * 1000 * (1 + Math.random());
  pauses.set(
    asked,
    delay(ms).then(() => void pauses.delete(asked)),
  );
}

function parse(text: string): unknown {
  try {
    return text === "" ? null : JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** `crypto.randomUUID` needs HTTPS, which a classroom network may not have. */
export function newUuid(): string {
  return "xxxxxxxx-xxxx-4xxx-8xxx-xxxxxxxxxxxx".replace(/x/g, () =>
    ((crypto.getRandomValues(new Uint8Array(1))[0] ?? 0) % 16).toString(16),
  );
}
