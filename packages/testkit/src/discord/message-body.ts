import { z } from "zod";

export const EPHEMERAL = 1 << 6;
export const LOADING = 1 << 7;
const LINK_STYLE = 5;

/** Discord counts code points. */
export const text = (most: number) =>
  z.string().refine((value) => [...value].length <= most, `at most ${most} characters`);

const button = z
  .object({
    type: z.literal(2),
    style: z.int().min(1).max(5),
    label: text(80).optional(),
    emoji: z.object({ name: z.string().regex(/^\p{Emoji}/u) }).optional(),
    custom_id: text(100).optional(),
    url: text(512).optional(),
  })
  .refine(({ label, emoji }) => label || emoji, "a label or an emoji")
  .refine(
    ({ style, url, custom_id }) => (style === LINK_STYLE ? url && !custom_id : custom_id),
    "a url or a custom_id",
  );

/** A message as the bot sends or edits it, within Discord's limits. */
export const messageBody = z.looseObject({
  content: text(2000).default(""),
  components: z
    .array(z.object({ type: z.literal(1), components: z.array(button).min(1).max(5) }))
    .max(5)
    .refine((rows) => {
      const ids = rows.flatMap((row) => row.components.flatMap(({ custom_id }) => custom_id ?? []));
      return new Set(ids).size === ids.length;
    }, "no custom_id twice")
    .optional(),
  allowed_mentions: z
    .object({
      parse: z.array(z.enum(["everyone", "users", "roles"])).optional(),
      users: z.array(z.string()).optional(),
      roles: z.array(z.string()).optional(),
      replied_user: z.boolean().optional(),
    })
    .optional(),
  message_reference: z.object({ message_id: z.string() }).optional(),
  nonce: text(25).optional(),
  enforce_nonce: z.boolean().optional(),
  flags: z.int().optional(),
});

export type MessageBody = z.output<typeof messageBody>;

/** Without a policy, every mention is live. */
export function pings({ content, allowed_mentions: policy, message_reference }: MessageBody): boolean {
  const { parse = [], users = [], roles = [], replied_user } = policy ?? {};
  const named = [...content.matchAll(/<@([!&]?)(\d+)>/g)].some(([, sigil, id = ""]) =>
    sigil === "&" ? parse.includes("roles") || roles.includes(id) : parse.includes("users") || users.includes(id),
  );
  if (!policy) return /@everyone|@here|<@[!&]?\d+>/.test(content) || message_reference !== undefined;
  const massive = parse.includes("everyone") && /@everyone|@here/.test(content);
  return named || massive || (replied_user === true && message_reference !== undefined);
}

export function buttonsOf({ components = [] }: MessageBody): { label: string; value: string }[] {
  return components
    .flatMap((row) => row.components)
    .flatMap(({ label, emoji, custom_id }) =>
      custom_id ? { label: label ?? emoji?.name ?? "", value: custom_id } : [],
    );
}
