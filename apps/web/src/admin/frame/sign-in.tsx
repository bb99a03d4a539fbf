import { useMutation, useQueryClient } from "@tanstack/react-query";
import { useState } from "react";
import { Button } from "../../ui/button.tsx";
import { Logo } from "../../ui/logo.tsx";
import { request } from "../data/request.ts";
import { Callout } from "../parts/callout.tsx";
import { Field } from "../parts/fields.tsx";
import styles from "./sign-in.module.css";

export function SignIn({ visitor, hasOidc }: { visitor?: string | undefined; hasOidc: boolean }) {
  const client = useQueryClient();
  const [token, setToken] = useState("");
  const signIn = useMutation({
    mutationFn: () => request("/console/sign-in", { method: "POST", body: { token } }),
    onSuccess: () => client.resetQueries(),
    gcTime: 0,
  });
  const toProvider = () =>
    location.assign(`/sign-in/oidc?${new URLSearchParams({ next: location.pathname + location.search })}`);

  return (
    <form
      className={styles.signIn}
      onSubmit={(event) => {
        event.preventDefault();
        signIn.mutate();
      }}
    >
      <Logo size={36} />
      <h1>Sign in to the console</h1>
      {visitor && (
        <Callout tone="warning">
          You are signed in as {visitor}, without a permission for the console, such as <code>skillway:view</code>.
        </Callout>
      )}
      {hasOidc && (
        <Button look="primary" onClick={toProvider}>
          Sign in with your company account
        </Button>
      )}
      <Field
        label="Admin token"
        hint={
          <>
            <code>skillway secrets</code> prints it.
          </>
        }
      >
        {(control) => (
          <input
            {...control}
            type="password"
            autoComplete="current-password"
            required
            value={token}
            onChange={(event) => setToken(event.target.value)}
          />
        )}
      </Field>
      {signIn.error && <Callout tone="danger">{signIn.error.message}</Callout>}
      <Button type="submit" look={hasOidc ? "default" : "primary"} disabled={signIn.isPending}>
        Sign in
      </Button>
    </form>
  );
}
