"use client";

import type { Visit } from "@skillway/server";
import { useCallback, useEffect, useRef, useState } from "react";
import { Button } from "../ui/button.tsx";
import { Notice } from "../ui/notice.tsx";
import * as api from "./api.ts";
import styles from "./chat.module.css";
import { Conversation } from "./conversation.tsx";
import { Header } from "./header.tsx";
import { SignInNotice } from "./sign-in-notice.tsx";

/** Finds out who is visiting, and shows their conversation. */
export function Chat() {
  const [visit, setVisit] = useState<Visit>();
  const [failure, setFailure] = useState<string>();

  const enter = useCallback(async () => {
    try {
      setVisit(await api.visit());
      setFailure(undefined);
    } catch (error) {
      setFailure(api.reasonOf(error));
    }
  }, []);

  useEffect(() => {
    enter();
  }, [enter]);

  // A new visit that is turned away at once, twice in a row, means that the cookie isn't kept.
  const turnedAway = useRef(false);
  const reenter = useCallback(
    (ever: boolean) => {
      if (turnedAway.current && !ever) setFailure("This chat needs a cookie. Please allow cookies for this site.");
      else enter();
      turnedAway.current = !ever;
    },
    [enter],
  );

  function signOut(visitor: string) {
    api.signOut(visitor).then(enter, (error) => setFailure(`You are still signed in. ${api.reasonOf(error)}`));
  }

  const reload = (
    <Button look="quiet" onClick={() => location.reload()}>
      Reload
    </Button>
  );
  const notices = (
    <>
      <SignInNotice />
      {failure && <Notice action={reload}>{failure}</Notice>}
    </>
  );

  return (
    <div className={styles.chat}>
      {visit ? (
        <Conversation
          key={visit.visitor.id}
          visit={visit}
          notices={notices}
          onStale={reenter}
          onSignOut={() => signOut(visit.visitor.id)}
        />
      ) : (
        <>
          <Header />
          {notices}
        </>
      )}
    </div>
  );
}
