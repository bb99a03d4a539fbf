import type { Credential } from "@skillway/server";
import type { Credentials } from "../chat/api.ts";
import type { Shelf } from "../chat/shelf.ts";
import type { CredentialAnswer, FromFrame, ToFrame } from "./messages.ts";

/** The page that embeds the chat, as seen from the frame. The browser has checked it against `web.origins`. */
export class Host implements Credentials, Shelf {
  #latest: Promise<Credential> | undefined;

  current(): Promise<Credential> {
    return this.#latest ?? this.renew();
  }

  /** If the host fails to answer, there is no credential: the one from before may be someone else's. */
  renew(): Promise<Credential> {
    const asked = this.#ask().catch((error) => {
      if (this.#latest === asked) this.#latest = undefined;
      throw error;
    });
    this.#latest = asked;
    return asked;
  }

  put(id: string, value: string | null): void {
    this.tell({ skillway: "put", id, value });
  }

  watch(listener: (values: string[]) => void): () => void {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => listener(data);
    this.tell({ skillway: "watch" }, port2);
    return () => port1.close();
  }

  tell(message: FromFrame, ...ports: MessagePort[]): void {
    parent.postMessage(message, "*", ports);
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
      this.tell({ skillway: "credential" }, port2);
    });
  }
}
