import { SkillwayError } from "../../errors.ts";
import type { LanguageModel, ModelMessage, ModelReply } from "../../ports/models.ts";
import type { Command, Decider, Decision } from "../decision.ts";
import { promptFor } from "./prompt.ts";
import { type Reading, readCall } from "./read-call.ts";

/**
 * Has a model choose a skill and fill it in, with one retry for a call that is wrong. Rejects when the model is down,
 * twice gives a call that can't be read, or can't be asked within the token budget.
 */
export function createLlmDecider(model: LanguageModel): Decider {
  return async (question) => {
    const prompt = promptFor(question);
    const ask = async (messages: ModelMessage[]) => {
      const { reply, tokens } = await model.complete(messages, prompt.tools);
      const [call] = reply.calls;
      const reading: Reading = call ? await readCall(call, prompt, question) : {};
      return { ...reading, reply, tokens };
    };

    const first = await ask(prompt.messages);
    if (!first.complaint) return decision(first.command, first.tokens);

    const retry = ask([...prompt.messages, first.reply, ...toolResults(first.reply, first.complaint)]);
    // A first call that was only partly wrong still says what to ask the person, should the retry fail.
    const second = first.command ? await retry.catch(() => undefined) : await retry;
    const command = second?.command ?? first.command;
    if (!command && second?.complaint) {
      throw new SkillwayError("UNAVAILABLE", `The model ${model.id} twice made a call that can't be used.`);
    }
    return decision(command, first.tokens + (second?.tokens ?? 0));
  };
}

/** No call means that nothing fits. */
function decision(command: Command | undefined, tokens: number): Decision {
  return { command: command ?? { kind: "decline" }, decider: "llm", sure: true, tokens };
}

/** Servers demand a result for every call, though only the first is acted on. */
function toolResults({ calls }: ModelReply, complaint: string): ModelMessage[] {
  return calls.map(({ id }, index) => ({
    role: "tool",
    callId: id,
    text: index === 0 ? complaint : "Not run. Make one call at a time.",
  }));
}
