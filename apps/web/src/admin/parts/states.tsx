import type { UseInfiniteQueryResult, UseQueryResult } from "@tanstack/react-query";
import type { LucideIcon } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "../../ui/button.tsx";
import { Callout } from "./callout.tsx";
import styles from "./states.module.css";

type Result<T> = Pick<UseQueryResult<T>, "data" | "error" | "isPlaceholderData"> & { refetch(): unknown };

/** A query's loading and error states. What was loaded before stays in view under an error. */
export function Loaded<T>({ query, children }: { query: Result<T>; children(data: T): ReactNode }) {
  const { data, error, isPlaceholderData, refetch } = query;
  return (
    <div className={styles.loaded} aria-busy={isPlaceholderData || (data === undefined && !error)}>
      {error && <Failure error={error} onRetry={refetch} stale={data !== undefined} />}
      {data !== undefined ? children(data) : !error && <Loading />}
    </div>
  );
}

export function Loading() {
  return (
    <div role="status" className={styles.loading}>
      <span className="visually-hidden">Loading</span>
    </div>
  );
}

export function Failure({ error, onRetry, stale }: { error: Error; onRetry(): unknown; stale?: boolean }) {
  return (
    <Callout tone="danger" action={<Button onClick={() => onRetry()}>Try again</Button>}>
      {error.message} {stale && "What you see may be out of date."}
    </Callout>
  );
}

export function Empty({ icon: Icon, title, children }: { icon: LucideIcon; title: string; children: ReactNode }) {
  return (
    <div className={styles.empty}>
      <Icon />
      <strong>{title}</strong>
      <p>{children}</p>
    </div>
  );
}

type Pages = Pick<UseInfiniteQueryResult, "hasNextPage" | "isFetchingNextPage"> & { fetchNextPage(): unknown };

export function Older({ query }: { query: Pages }) {
  if (!query.hasNextPage) return null;
  return (
    <p className={styles.older}>
      <Button onClick={() => query.isFetchingNextPage || query.fetchNextPage()}>
        {query.isFetchingNextPage ? "Loading…" : "Show older"}
      </Button>
    </p>
  );
}
