import type { CredentialAnswer } from "./messages.ts";

const PASS_KEY = "skillway:pass";
const JWT = /^[\w-]+\.[\w-]+\.[\w-]*$/;
const TIMEOUT = 10_000;

/** Who is at the host's page. Known here and not in the frame, which a browser may deny both cookies and storage. */
export class HostVisitor {
  #fallback = newPass();

  constructor(private readonly tokenUrl: string | undefined) {}

  async credential(): Promise<CredentialAnswer> {
    try {
      const token = this.tokenUrl && (await fetchToken(this.tokenUrl));
      return token ? `token ${token}` : `anonymous ${this.#anonymousPass()}`;
    } catch (error) {
      console.error(`Skillway couldn't get a token from ${this.tokenUrl}.`, error);
      return null;
    }
  }

  forget(): void {
    stored((storage) => storage.removeItem(PASS_KEY));
    this.forgetInPage();
  }

  /** For a logout in another tab, which has seen to the storage, and may have a new pass there by now. */
  forgetInPage(): void {
    this.#fallback = newPass();
  }

  #anonymousPass(): string {
    // Read each time, since another tab may have logged out.
    const pass = stored((storage) => {
      const kept = storage.getItem(PASS_KEY) ?? newPass();
      storage.setItem(PASS_KEY, kept);
      return kept;
    });
    return pass ?? this.#fallback;
  }
}

/** Undefined when nobody is signed in, which sites say with a refusal, an empty answer or their login page. */
async function fetchToken(url: string): Promise<string | undefined> {
  const response = await fetch(url, { cache: "no-store", signal: AbortSignal.timeout(TIMEOUT) });
  if (response.status === 401 || response.status === 403) return undefined;
  if (!response.ok) throw new Error(`It answered ${response.status}.`);
  const body = (await response.text()).trim();
  const json = /^[{"]/.test(body) ? JSON.parse(body) : body;
  const token = json.token ?? json;
  return typeof token === "string" && JWT.test(token) ? token : undefined;
}

function newPass(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** Where storage is denied or full, an anonymous conversation lasts as long as the page. */
function stored<T>(use: (storage: Storage) => T): T | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}
