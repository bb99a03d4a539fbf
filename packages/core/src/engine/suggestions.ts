import type { Identity } from "../identity/identity.ts";
import { mayUse } from "../model/access.ts";
import type { Contact } from "../model/fragment.ts";
import type { Settings } from "../model/settings.ts";
import { inLanguage } from "../model/skill/in-language.ts";
import type { Suggestion } from "../ports/adapter.ts";
import type { Registry } from "../registry/registry.ts";
import { voiceFor } from "../reply/voice.ts";

/** One example of each read that the person may use. A change is left out, as a click sends an example as it stands. */
export async function suggestionsFor(
  { identity, registry, settings }: { identity: Identity; registry: Registry; settings: Settings },
  { account, address }: Contact,
): Promise<Suggestion[]> {
  const { platform } = address;
  const caller = await identity.identify(account, address);
  const { language } = voiceFor(settings, { text: "", earlier: undefined, locale: caller.locale });
  return (await registry.catalogue())
    .offered({ platform, caller })
    .filter((skill) => skill.effect === "read" && mayUse(skill, caller, platform))
    .map((skill) => inLanguage(skill, language))
    .flatMap(({ title, examples: [message] }) => (message ? { title, message } : []));
}
