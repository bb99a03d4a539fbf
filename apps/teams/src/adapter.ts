import { type Adapter, type Inbox, messageOf } from "@skillway/core";
import type { AdapterParts } from "@skillway/core/adapter-kit";
import type { Activity } from "./activity.ts";
import { download } from "./attachments.ts";
import type { TeamsConfig } from "./config.ts";
import { Contacts } from "./contacts.ts";
import { openForm, submitForm } from "./dialogs.ts";
import { Feedback } from "./feedback.ts";
import { FileOffers } from "./file-offers.ts";
import { originOf, readMessage } from "./inbound.ts";
import { Sender } from "./outbound.ts";
import { MESSAGE_SIZE, MOST_BUTTONS, measure } from "./render.ts";
import { loadSdk } from "./sdk.ts";
import { Tokens } from "./tokens.ts";
import { createWebhook } from "./webhook.ts";

export async function createTeamsAdapter(
  config: TeamsConfig,
  { clock, logger, records, phrases }: Omit<AdapterParts, "env">,
): Promise<Adapter> {
  const { tenantId } = config;
  if (config.emulated) logger.warn({ platform: "teams" }, "TEAMS_EMULATOR_URL is set, so Teams itself is not served");
  const tokens = new Tokens(config, clock);
  const sdk = await loadSdk(config, tokens);
  const contacts = new Contacts(config, sdk, records);
  const feedback = new Feedback(records);
  const files = new FileOffers({ config, sdk, records, logger, phrases, readFile: async (id) => inbox?.readFile(id) });
  const sender = new Sender(sdk, contacts, feedback, files, { clock, records, phrases });
  let inbox: Inbox | undefined;

  async function accept(activity: Activity): Promise<object | undefined> {
    if (!inbox) throw new Error("The adapter isn't running.");
    const learnt = contacts.learnFrom(activity).catch((error) => {
      logger.warn({ cause: messageOf(error) }, "Where the Teams app is installed couldn't be noted");
    });
    const [answer] = await Promise.all([handle(activity, inbox), learnt]);
    return answer;
  }

  async function handle(activity: Activity, inbox: Inbox): Promise<object | undefined> {
    const origin = originOf(activity, tenantId);
    if (!origin) return undefined;
    switch (activity.type === "invoke" ? activity.name : activity.type) {
      case "message":
        await inbox.receive(readMessage(activity, origin));
        return undefined;
      case "message/submitAction": {
        const value = await feedback.pressOf(activity);
        if (value) await inbox.receive({ ...origin, content: { kind: "press", value } });
        return undefined;
      }
      case "task/fetch":
        return openForm(inbox, origin, activity.value);
      case "task/submit":
        return submitForm(inbox, origin, activity.value);
      case "fileConsent/invoke":
        await files.settle(activity, origin);
        return undefined;
      default:
        return undefined;
    }
  }

  return {
    platform: "teams",
    capabilities: {
      messageSize: MESSAGE_SIZE,
      buttons: MOST_BUTTONS,
      streaming: true,
      privateReplies: true,
      forms: true,
      filesOnlyDirect: true,
      tokenBudget: 8000,
    },
    webhook: createWebhook({ sdk, tenantId, logger, accept }),
    async start(into) {
      inbox = into;
      await tokens.current();
    },
    async stop() {
      inbox = undefined;
    },
    measure,
    download: async (attachment, address, signal) => download({ config, tokens }, attachment, address, signal),
    send: (message) => sender.send(message),
    replace: (message) => sender.replace(message),
    draft: (draft) => sender.draft(draft),
    lookUp: (account, address) => contacts.lookUp(account, address),
    findAccount: (email) => contacts.findAccount(email),
    locate: (destination) => contacts.locate(destination),
  };
}
