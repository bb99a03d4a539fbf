"use client";

import { X } from "lucide-react";
import { useEffect, useRef, useState } from "react";
import { ChatApi } from "../chat/api.ts";
import { Chat } from "../chat/chat.tsx";
import { isComposing } from "../chat/composer.tsx";
import { Tabs } from "../chat/tabs.ts";
import { useVisit } from "../chat/use-visit.ts";
import { Button } from "../ui/button.tsx";
import { WORDS } from "../ui/words.ts";
import { Host } from "./host.ts";

const tabs = new Tabs("widget");

/** The chat inside the widget's frame. Signing in and out is the host's business. */
export function Widget() {
  const [host] = useState(() => new Host());
  const [api] = useState(() => new ChatApi(host));
  const [title, setTitle] = useState<string>();
  const visiting = useVisit(api, tabs);
  const { doubt } = visiting;
  const input = useRef<HTMLTextAreaElement>(null);

  useEffect(() => {
    const query = new URLSearchParams(location.search);
    document.documentElement.dataset.theme = query.get("theme") ?? "auto";
    setTitle(query.get("title") || "Skillway");
    host.tell({ skillway: "ready" });
  }, [host]);

  // Someone else may have signed in to the host while the panel was closed, or its tab out of sight.
  useEffect(
    () =>
      host.onOpened(() => {
        doubt();
        host.tell({ skillway: "ready" });
      }),
    [host, doubt],
  );
  useEffect(() => {
    const stop = new AbortController();
    document.addEventListener("visibilitychange", () => document.hidden || doubt(), stop);
    return () => stop.abort();
  }, [doubt]);

  useEffect(() => {
    const onKeyDown = (event: KeyboardEvent) => {
      // While a form is open, Escape closes only that.
      if (event.key === "Escape" && !isComposing(event) && !document.querySelector("dialog[open]"))
        host.tell({ skillway: "close" });
    };
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  }, [host]);

  const close = (
    <Button
      look="quiet"
      round
      aria-label={WORDS.close}
      title={WORDS.close}
      onClick={() => host.tell({ skillway: "close" })}
    >
      <X />
    </Button>
  );
  return title && <Chat api={api} shelf={host} visiting={visiting} title={title} controls={close} input={input} />;
}
