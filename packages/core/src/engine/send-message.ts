import { messageOf, SkillwayError } from "../base/errors.ts";
import { escapeMarkdown } from "../base/escape.ts";
import { randomId } from "../base/json.ts";
import { LIMITS } from "../base/limits.ts";
import { didYouMean } from "../base/yaml-document.ts";
import { type NotifierParts, post, sendable } from "../mailbox/notifier.ts";
import { withHandles } from "../mailbox/postings.ts";
import type { ResultAction } from "../model/posting.ts";
import type { Settings } from "../model/settings.ts";
import type { Catalogue } from "../registry/catalogue.ts";
import { checkTaken } from "../registry/manifest/check-actions.ts";
import type { Registry } from "../registry/registry.ts";
import { voiceFor } from "../reply/voice.ts";

/** What a program sends to a person or a channel. */
export type ProgramMessage = ({ text: string } | { markdown: string }) & { actions?: ResultAction[] | undefined };

export async function sendMessage(
  parts: NotifierParts & { registry: Registry; settings: Settings },
  to: string,
  { actions = [], ...words }: ProgramMessage,
): Promise<void> {
  const { registry, settings } = parts;
  const markdown = "text" in words ? escapeMarkdown(sendable(words.text)) : sendable(words.markdown);
  checkButtons(await registry.catalogue(), actions);
  const voice = voiceFor(settings, { locale: settings.defaults.locale });
  const card = { markdown, buttons: [] };
  await post(parts, to, randomId(), (_, adapter) =>
    actions.length > 0 ? withHandles(adapter, voice, card, { actions }) : card,
  );
}

/** The sender can mend a button. Whoever presses it can't. */
function checkButtons({ histories }: Catalogue, actions: readonly ResultAction[]): void {
  if (actions.length > LIMITS.replyRows)
    throw new SkillwayError("TOO_LARGE", `A message may have at most ${LIMITS.replyRows} actions.`);
  for (const [index, { skill, params }] of actions.entries()) {
    const history = histories.get(skill);
    const [target] = history && !history.release.retired ? history.versions : [];
    if (!target) {
      const meant = didYouMean(skill, [...histories.keys()]);
      throw new SkillwayError("NOT_FOUND", `actions.${index}: there is no skill "${skill}"${meant || "."}`);
    }
    try {
      checkTaken(params, target);
    } catch (error) {
      throw new SkillwayError("INVALID_PARAMS", `actions.${index}: ${messageOf(error)}.`);
    }
  }
}
