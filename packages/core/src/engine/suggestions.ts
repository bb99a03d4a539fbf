import type { Identity } from "../identity/identity.ts";
import { mayUse } from "../model/access.ts";
import type { Contact } from "../model/fragment.ts";
import type { Settings } from "../model/settings.ts";
import { inLanguage } from "../model/skill/in-language.ts";
import type { Popularity } from "../monitor/popularity.ts";
import type { Suggestion } from "../ports/adapter.ts";
import type { Registry } from "../registry/registry.ts";
import { voiceFor } from "../reply/voice.ts";
import { openerOf, openersOf } from "../router/openers.ts";

interface SuggestionParts {
  identity: Identity;
  registry: Registry;
  settings: Settings;
  popularity: Popularity;
}

/**
 * One example of each skill that the person may use, the most asked for first. The words are always the manifest's,
 * never anyone's own. A click sends an example as it stands, so a change is offered only if it is confirmed first.
 */
export async function suggestionsFor(
  { identity, registry, settings, popularity }: SuggestionParts,
  { account, address }: Contact,
): Promise<Suggestion[]> {
  const { platform } = address;
  const caller = await identity.identify(account, address);
  const { language } = voiceFor(settings, { text: "", earlier: undefined, locale: caller.locale });
  const requests = await popularity.requests();
  return (await registry.catalogue())
    .offered({ platform, caller })
    .filter((skill) => mayUse(skill, caller, platform))
    .flatMap((skill) => {
      const asked = requests[skill.name] ?? 0;
      const worded = inLanguage(skill, language);
      const message = openerOf(worded);
      if (!message || (skill.effect !== "read" && !(skill.confirm && asked > 0))) return [];
      // Among skills that are asked for as often, one that mostly works on an earlier result comes last.
      const leaning = 1 - openersOf(skill).length / (skill.examples.length || 1);
      return { title: worded.title, message, asked, isTranslated: worded !== skill, leaning };
    })
    .sort((a, b) => Number(b.isTranslated) - Number(a.isTranslated) || b.asked - a.asked || a.leaning - b.leaning)
    .map(({ title, message }) => ({ title, message }));
}
