"use client";

import { QueryClientProvider, useQuery } from "@tanstack/react-query";
import { NuqsAdapter } from "nuqs/adapters/next/app";
import { type ReactNode, Suspense, useState } from "react";
import { Logo } from "../../ui/logo.tsx";
import { createQueryClient, queries } from "../data/queries.ts";
import { Failure } from "../parts/states.tsx";
import styles from "./console.module.css";
import { Navigation } from "./navigation.tsx";
import { Permitted } from "./permitted.tsx";
import { SignIn } from "./sign-in.tsx";

export function Console({ children }: { children: ReactNode }) {
  const [client] = useState(createQueryClient);
  return (
    <div className={styles.console}>
      <QueryClientProvider client={client}>
        <Suspense
          fallback={
            <main className={styles.alone}>
              <Starting />
            </main>
          }
        >
          <NuqsAdapter>
            <Gate>{children}</Gate>
          </NuqsAdapter>
        </Suspense>
      </QueryClientProvider>
    </div>
  );
}

function Starting() {
  return (
    <div role="status">
      <Logo size={36} />
      <span className="visually-hidden">Loading</span>
    </div>
  );
}

function Gate({ children }: { children: ReactNode }) {
  const { data: access, error, refetch } = useQuery(queries.access());
  if (!access) {
    return <main className={styles.alone}>{error ? <Failure error={error} onRetry={refetch} /> : <Starting />}</main>;
  }
  if (!access.admitted) {
    return (
      <main className={styles.alone}>
        <SignIn {...access} />
      </main>
    );
  }
  return (
    <div className={styles.frame}>
      <a href="#page" className={styles.skip}>
        Skip to the page
      </a>
      <Navigation {...access} />
      <main id="page" className={styles.page}>
        <Permitted rights={access.rights}>{children}</Permitted>
      </main>
    </div>
  );
}
