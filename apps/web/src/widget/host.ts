import type { Credential } from "@skillway/server";
import type { Credentials } from "../chat/api.ts";
import type { CredentialAnswer, FromFrame, ToFrame } from "./messages.ts";

/** The page that embeds the chat, as seen from the frame. The browser has checked it against `web.origins`. */
export class Host implements Credentials {
  #latest: Promise<Credential> | undefined;

  current(): Promise<Credential> {
    return this.#latest ?? this.renew();
  }

  /** If the host fails to answer, the credential from before stays in use for as long as it is good. */
  renew(): Promise<Credential> {
    const before = this.#latest;
    const asked = this.#ask().catch((error) => {
      if (this.#latest === asked) this.#latest = before;
      throw error;
    });
    this.#latest = asked;
    return asked;
  }

  tell(what: FromFrame["skillway"], ...ports: MessagePort[]): void {
    parent.postMessage({ skillway: what } satisfies FromFrame, "*", ports);
  }

  /** Returns a function that stops listening. */
  onOpened(opened: () => void): () => void {
    const listener = ({ source, data }: MessageEvent<ToFrame | null>) => {
      if (source === parent && data?.skillway === "opened") opened();
    };
    addEventListener("message", listener);
    return () => removeEventListener("message", listener);
  }

  #ask(): Promise<Credential> {
    return new Promise((resolve, reject) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = ({ data }: MessageEvent<CredentialAnswer>) => {
        port1.close();
        if (data) resolve(data);
        else reject(new Error("The host's token endpoint failed."));
      };
      this.tell("credential", port2);
    });
  }
}
