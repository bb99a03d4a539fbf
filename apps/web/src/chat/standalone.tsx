"use client";

import { useRef, useState } from "react";
import { Notice } from "../ui/notice.tsx";
import { WORDS } from "../ui/words.ts";
import { ChatApi, reasonOf } from "./api.ts";
import { Chat } from "./chat.tsx";
import { VisitorControls } from "./header.tsx";
import { LocalShelf } from "./shelf.ts";
import { SignInNotice } from "./sign-in-notice.tsx";
import { pageTabs, signOut } from "./sign-out.ts";
import { useVisit } from "./use-visit.ts";

/** The chat as a page of its own, where a cookie says who is visiting. */
export function Standalone() {
  const [api] = useState(() => new ChatApi());
  const [shelf] = useState(() => new LocalShelf());
  const visiting = useVisit(api, pageTabs);
  const { visit, isCurrent, doubt } = visiting;
  const input = useRef<HTMLTextAreaElement>(null);

  const [stillSignedIn, setStillSignedIn] = useState<string>();
  function onSignOut() {
    setStillSignedIn(undefined);
    signOut().then(doubt, (error) => setStillSignedIn(`${WORDS.stillSignedIn} ${reasonOf(error)}`));
  }

  return (
    <Chat
      api={api}
      shelf={shelf}
      visiting={visiting}
      title="Skillway"
      controls={visit && isCurrent && <VisitorControls visit={visit} onSignOut={onSignOut} />}
      notice={
        <>
          <SignInNotice />
          {stillSignedIn && visit?.visitor.standing !== "anonymous" && <Notice>{stillSignedIn}</Notice>}
        </>
      }
      input={input}
    />
  );
}
