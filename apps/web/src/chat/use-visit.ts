import type { Visit } from "@skillway/server";
import { useCallback, useEffect, useRef, useState } from "react";
import { flushSync } from "react-dom";
import { WORDS } from "../ui/words.ts";
import { type ChatApi, reasonOf } from "./api.ts";
import { retryLater } from "./retry.ts";
import type { Tabs } from "./tabs.ts";

/** A token is replaced when this much of its time has passed. */
const RENEW_AT = 0.75;
const SOONEST_RENEWAL = 1000;
/** Far below the 25 days at which a timer overflows and fires at once. */
const LATEST_RENEWAL = 3_600_000;

interface Finding {
  /** The latest visit, whose visitor may have left since. */
  visit?: Visit | undefined;
  /** Whether that is who is here now. Nothing of theirs is shown or sent otherwise. */
  isCurrent: boolean;
  failure?: string | undefined;
  /** How often in a row it couldn't be found out. */
  failures: number;
}

export interface Visiting extends Finding {
  /** Someone else may be here: hides the conversation before the next paint, and finds out. */
  doubt(): void;
  /** The server no longer takes this browser for this visitor. `ever`: it did at first. */
  onStale(ever: boolean): void;
}

/** Finds out who is visiting, and keeps that up to date. */
export function useVisit(api: ChatApi, tabs: Tabs): Visiting {
  const [finding, setFinding] = useState<Finding>({ isCurrent: false, failures: 0 });
  const { visit, isCurrent, failures } = finding;
  const visitor = visit?.visitor.id;

  const latest = useRef<Promise<Visit>>(undefined);
  const ask = useCallback(async () => {
    const asked = api.visit();
    latest.current = asked;
    try {
      const visit = await asked;
      if (latest.current === asked) setFinding({ visit, isCurrent: true, failures: 0 });
    } catch (error) {
      if (latest.current !== asked) return;
      setFinding(({ visit, failures }) => ({
        visit,
        isCurrent: false,
        failure: reasonOf(error),
        failures: failures + 1,
      }));
    }
  }, [api]);
  const doubt = useCallback(() => {
    flushSync(() => setFinding((before) => ({ ...before, isCurrent: false })));
    void ask();
  }, [ask]);

  useEffect(() => void ask(), [ask]);
  useEffect(() => (failures > 0 ? retryLater(failures, ask) : undefined), [failures, ask]);

  useEffect(() => {
    if (!isCurrent || visit?.expiresIn === undefined) return;
    const timer = setTimeout(ask, Math.min(Math.max(visit.expiresIn * RENEW_AT, SOONEST_RENEWAL), LATEST_RENEWAL));
    return () => clearTimeout(timer);
  }, [visit, isCurrent, ask]);

  // Only a change is told, so two tabs that rightly have different visitors don't keep each other asking.
  useEffect(() => (visitor ? tabs.tell(visitor) : undefined), [tabs, visitor]);
  useEffect(() => tabs.listen((theirs) => theirs !== visitor && doubt()), [tabs, visitor, doubt]);

  // A page that the Back button brings back has heard nothing meanwhile.
  useEffect(() => {
    const stop = new AbortController();
    addEventListener("pageshow", ({ persisted }) => persisted && doubt(), stop);
    return () => stop.abort();
  }, [doubt]);

  // A new visit that is turned away at once, twice in a row, means that the cookie isn't kept.
  const turnedAway = useRef(false);
  const onStale = useCallback(
    (ever: boolean) => {
      if (turnedAway.current && !ever) setFinding({ isCurrent: false, failure: WORDS.needsCookie, failures: 0 });
      else doubt();
      turnedAway.current = !ever;
    },
    [doubt],
  );

  return { ...finding, doubt, onStale };
}
