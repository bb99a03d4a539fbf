import type { NewsRequest, NewsResponse, PlayRequest, PlayResponse, StoredFile } from "@skillway/server";
import { useQuery, useQueryClient } from "@tanstack/react-query";
import { newId } from "../../chat/api.ts";
import { request } from "../data/request.ts";
import type { Acting } from "./acting.tsx";

const LISTENING_MS = 1500;

export interface Said {
  /** What was typed, or the label of the button that was pressed. */
  said: string;
  content: PlayRequest["content"];
  attached?: StoredFile[];
}

/** News from a job answers nothing that was said. */
export type Turn = Partial<Said> & PlayResponse & { number: number };

interface Kept {
  conversation: string;
  turns: Turn[];
}

const fresh = (): Kept => ({ conversation: newId(), turns: [] });

/** A persona's conversation. It is kept in the page's memory, so that it outlasts a visit to Approvals or Runs. */
export function useChat(acting: Acting) {
  const client = useQueryClient();
  const queryKey = ["playground", acting.platform, acting.as];
  const forever = { staleTime: Number.POSITIVE_INFINITY, gcTime: Number.POSITIVE_INFINITY };
  const { conversation, turns } = useQuery({ queryKey, queryFn: fresh, initialData: fresh, ...forever }).data;
  const place: NewsRequest = { ...acting, conversation };

  function add(turn: Omit<Turn, "number">) {
    client.setQueryData<Kept>(queryKey, (kept) =>
      kept?.conversation === conversation
        ? { conversation, turns: [...kept.turns, { ...turn, number: kept.turns.length }] }
        : kept,
    );
  }

  // The server gives each piece of news once, so it is kept here even if the page has been left meanwhile.
  const listening = useQuery({
    queryKey: ["playground-news", conversation],
    async queryFn() {
      const { replies } = await request<NewsResponse>("/console/playground/news", { method: "POST", body: place });
      for (const reply of replies) add(reply);
      return null;
    },
    enabled: turns.length > 0,
    refetchInterval: LISTENING_MS,
  });

  return {
    conversation,
    turns,
    isDeaf: listening.isError,
    async say(said: Said) {
      const body: PlayRequest = { ...place, content: said.content };
      add({ ...said, ...(await request<PlayResponse>("/console/playground", { method: "POST", body })) });
    },
    startOver: () => client.setQueryData(queryKey, fresh()),
  };
}

export type Chat = ReturnType<typeof useChat>;
