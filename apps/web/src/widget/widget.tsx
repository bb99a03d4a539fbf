"use client";

import { X } from "lucide-react";
import { useEffect, useRef, useState } from "react";
import { ChatApi } from "../chat/api.ts";
import { Chat } from "../chat/chat.tsx";
import { focusUnlessTouch, isComposing } from "../chat/composer.tsx";
import { useVisit } from "../chat/use-visit.ts";
import { Button } from "../ui/button.tsx";
import { WORDS } from "../ui/words.ts";
import { Host } from "./host.ts";

/** The chat inside the widget's frame. Signing in and out is the host's business. */
export function Widget() {
  const [host] = useState(() => new Host());
  const [api] = useState(() => new ChatApi(host));
  const [title, setTitle] = useState<string>();
  const visiting = useVisit(api);
  const { renew } = visiting;
  const input = useRef<HTMLTextAreaElement>(null);

  useEffect(() => {
    const query = new URLSearchParams(location.search);
    document.documentElement.dataset.theme = query.get("theme") ?? "auto";
    setTitle(query.get("title") || "Skillway");
    host.tell("ready");
  }, [host]);

  useEffect(
    () =>
      host.onOpened(() => {
        focusUnlessTouch(input.current);
        // Someone else may have signed in to the host since the panel was last open.
        renew();
      }),
    [host, renew],
  );

  useEffect(() => {
    const onKeyDown = (event: KeyboardEvent) => {
      // While a form is open, Escape closes only that.
      if (event.key === "Escape" && !isComposing(event) && !document.querySelector("dialog[open]")) host.tell("close");
    };
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  }, [host]);

  const close = (
    <Button look="quiet" round aria-label={WORDS.close} title={WORDS.close} onClick={() => host.tell("close")}>
      <X />
    </Button>
  );
  return title && <Chat api={api} visiting={visiting} title={title} controls={close} input={input} />;
}
