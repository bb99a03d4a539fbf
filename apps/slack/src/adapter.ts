import { type Adapter, type Destination, type Inbox, messageOf } from "@skillway/core";
import { accountOf, addressOf, userOf } from "./address.ts";
import { clientOptions, type Parts, unless, type WebClient } from "./api.ts";
import type { SlackConfig } from "./config.ts";
import { Drafts } from "./drafts.ts";
import { Files } from "./files.ts";
import { Forms } from "./forms.ts";
import { People } from "./identity.ts";
import { type Happening, readPayload } from "./inbound.ts";
import { findInstallation, type Installation } from "./installation.ts";
import { directAddress, OUT_OF_REACH, Sender } from "./outbound.ts";
import { Prompts } from "./prompts.ts";
import { MESSAGE_SIZE, MOST_BUTTONS, measure } from "./render.ts";
import { Socket } from "./socket.ts";
import { setSession } from "./status.ts";
import { type Ack, createWebhook } from "./webhook.ts";

export async function createSlackAdapter(config: SlackConfig, parts: Parts): Promise<Adapter> {
  const { logger, records } = parts;
  const { appToken, network } = config;
  const sdk = await import("@slack/bolt");
  const options = clientOptions(sdk, config, logger);
  const client = new sdk.webApi.WebClient(config.botToken, options);
  const people = new People(client, parts);
  const files = new Files(client, config, parts);
  const drafts = new Drafts(client, { ...parts, people });
  const sender = new Sender(client, { ...parts, network, drafts, files, readFile: async (id) => inbox?.readFile(id) });
  const forms = new Forms(client, sender, parts);
  const prompts = new Prompts(client, parts);
  const socket = appToken ? await Socket.create(appToken, { sdk, options, network, accept, ...parts }) : undefined;
  let inbox: Inbox | undefined;
  let installation: Installation | undefined;
  let earlierReads: Promise<unknown> = Promise.resolve();

  async function installed(): Promise<Installation> {
    installation ??= await findInstallation(client);
    return installation;
  }

  /** A message that waits for a name, which takes a second at most, must not be overtaken by the next. */
  async function readInOrder(payload: unknown, where: Installation): Promise<Happening | undefined> {
    const earlier = earlierReads;
    const read = readPayload(payload, { ...where, people, files, records });
    earlierReads = Promise.allSettled([earlier, read]).then(() => {});
    const happening = await read;
    if (happening?.kind === "message") await earlier;
    return happening;
  }

  async function accept(payload: unknown): Promise<Ack | undefined> {
    const target = inbox;
    if (!target) return undefined;
    try {
      const happening = await readInOrder(payload, await installed());
      return { body: happening && (await take(happening, target)) };
    } catch (error) {
      logger.error({ cause: messageOf(error) }, "A Slack event couldn't be taken, and was left unacknowledged");
      return undefined;
    }
  }

  /** Resolves to the acknowledgement's body, if it has one. */
  async function take(happening: Happening, target: Inbox): Promise<object | undefined> {
    switch (happening.kind) {
      case "submission":
        return forms.submit(target, happening.submission, happening.title);
      case "message":
        await target.receive(happening.message);
        break;
      case "formPress":
        await forms.open(target, happening.press);
        break;
      case "paneOpened":
        inBackground(prompts.suggest(target, happening.contact));
        break;
      case "stop": {
        await target.receive(happening.message);
        // Slack leaves the status as it is, and the turn that set it may have died with its instance.
        const { channel, thread = "" } = happening.message.address;
        inBackground(setSession(client, { channel_id: channel, thread_ts: thread }));
      }
    }
    return undefined;
  }

  function inBackground(call: Promise<unknown>): void {
    call.catch((error) => logger.debug({ cause: messageOf(error) }, "The agent's pane couldn't be updated"));
  }

  return {
    platform: "slack",
    capabilities: {
      messageSize: MESSAGE_SIZE,
      buttons: MOST_BUTTONS,
      streaming: true,
      privateReplies: true,
      tokenBudget: 8000,
      forms: true,
      stopButton: true,
    },
    ...(config.signingSecret && { webhook: createWebhook(sdk, config.signingSecret, accept) }),
    async start(into) {
      inbox = into;
      await installed();
      if (inbox) await socket?.start();
    },
    async stop() {
      inbox = undefined;
      await Promise.all([socket?.stop(), drafts.stop()]);
    },
    measure,
    send: (message) => sender.send(message),
    replace: (message) => sender.replace(message),
    draft: async (draft) => drafts.show(draft),
    download: (attachment, _, signal) => files.download(attachment, signal),
    lookUp: async (account) => people.lookUp(await installed(), userOf(account.id)),
    locate: async (destination) => locate(client, (await installed()).team, destination),
    async findAccount(email) {
      const where = await installed();
      const account = await people.findByEmail(where, email);
      const address = account && (await directAddress(client, where.team, account.id));
      return account && address && { account, address };
    },
  };
}

async function locate(client: WebClient, team: string, destination: Destination) {
  if ("account" in destination) {
    const { account } = destination;
    return account === accountOf(team, userOf(account)) ? directAddress(client, team, account) : undefined;
  }
  const { channel } = destination;
  // Reading one message proves that the bot is in the channel, and takes no further scope.
  const readable = await unless(OUT_OF_REACH, client.conversations.history({ channel, limit: 1 }));
  return readable && addressOf(team, channel);
}
