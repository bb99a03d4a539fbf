import { z } from "zod";
import { digest } from "../base/json.ts";
import type { Caller } from "./caller.ts";
import { platformOf } from "./session-id.ts";

export const connectionName = z
  .string()
  .regex(/^[a-z0-9][a-z0-9_-]{0,63}$/, "must be lower-case letters, digits, - and _, at most 64");

/** Any of a connection's texts may hold `${env.NAME}`. */
const text = z
  .string({ error: ({ input }) => (input === undefined ? undefined : "must be a text, so put it in quotes") })
  .min(1, "must not be empty");
const address = text.regex(/^(https?:\/\/.|\$\{)/i, "must start with https://, http:// or a variable that holds them");

/** What `params` may not replace, since the flow's safety rests on it. */
const OWN_PARAMS = /^(client_id|client_secret|redirect_uri|response_type|grant_type|state|scope|resource|code_.*)$/;

/** One entry of `connections` in skillway.yaml: how to get tokens for a service. */
export const connectionSchema = z
  .strictObject({
    /** What people are told that they connect. Default: the name. */
    title: text.optional(),
    /** The provider's metadata gives each of the addresses that isn't set. */
    issuer: address.optional(),
    authorizeUrl: address.optional(),
    tokenUrl: address.optional(),
    revokeUrl: address.optional(),
    userinfoUrl: address.optional(),
    clientId: text,
    /** Without it the client is public, and PKCE alone protects the code. */
    clientSecret: text.optional(),
    /** Where the secret goes: in the `Authorization` header, or in the form. */
    clientAuth: z.enum(["basic", "post"], "must be basic or post").optional(),
    scopes: z.array(text).default([]),
    /** The service that the tokens are for (RFC 8707). */
    resource: text.optional(),
    /** What else the provider wants to be asked with, such as `access_type: offline`. */
    params: z
      .record(
        z.string().refine((name) => !OWN_PARAMS.test(name), "is set by Skillway itself"),
        text,
      )
      .default({}),
    grant: z
      .enum(["authorization_code", "client_credentials"], "must be authorization_code or client_credentials")
      .default("authorization_code"),
  })
  .superRefine(({ issuer, authorizeUrl, tokenUrl, clientSecret, grant }, context) => {
    const require = (key: string, when: string) =>
      context.addIssue({ code: "custom", path: [key], message: `is required ${when}` });
    if (!issuer && !tokenUrl) require("tokenUrl", "without an issuer");
    if (grant === "authorization_code" && !issuer && !authorizeUrl) require("authorizeUrl", "without an issuer");
    if (grant === "client_credentials" && !clientSecret) require("clientSecret", "for client_credentials");
  });

export type Connection = z.output<typeof connectionSchema>;

/** The code of a call that can't be made until its caller has connected an account of their own. */
export const CONNECTION_NEEDED = "CONNECTION_NEEDED";

/** A connection that a person has yet to make, or to make again. */
export interface MissingConnection {
  name: string;
  title: string;
  /** `ended`: the provider no longer takes their tokens. `unreadable`: another key encrypted them. */
  why: "new" | "ended" | "unreadable";
}

/**
 * Whose tokens a caller uses: the person's, by the address that all their linked accounts share, or else the
 * account's. The terminal's `--email` is only a claim, so it opens nobody's.
 */
export function ownerOf({ id, email }: Pick<Caller, "id" | "email">): string {
  return email && platformOf(id) !== "cli" ? ownerByEmail(email) : id;
}

export function ownerByEmail(email: string): string {
  return `email:${email.toLowerCase()}`;
}

export const connectionKeys = {
  /** Without an owner, the company's. */
  tokens: (name: string, owner = "") => `connection:${name}:${digest(owner)}`,
  link: (id: string) => `connection-link:${id}`,
  code: (code: string) => `connection-code:${code.toUpperCase()}`,
};
