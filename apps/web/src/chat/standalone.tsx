"use client";

import { useRef, useState } from "react";
import { ChatApi } from "./api.ts";
import { Chat } from "./chat.tsx";
import { VisitorControls } from "./header.tsx";
import { SignInNotice } from "./sign-in-notice.tsx";
import { useVisit } from "./use-visit.ts";

/** The chat as a page of its own, where a cookie says who is visiting. */
export function Standalone() {
  const [api] = useState(() => new ChatApi());
  const visiting = useVisit(api);
  const { visit, signOut } = visiting;
  const input = useRef<HTMLTextAreaElement>(null);
  return (
    <Chat
      api={api}
      visiting={visiting}
      title="Skillway"
      controls={visit && <VisitorControls visit={visit} onSignOut={signOut} />}
      notice={<SignInNotice />}
      input={input}
    />
  );
}
