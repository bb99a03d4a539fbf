// Bare Bolt: it keeps no state, and acknowledges before it does anything.
import { App } from "@slack/bolt";

const app = new App({
  token: process.env.SLACK_BOT_TOKEN,
  signingSecret: process.env.SLACK_SIGNING_SECRET,
  clientOptions: { slackApiUrl: process.env.SLACK_API_URL },
});
app.message(({ message, say }) => say(message.text));

const server = await app.start({ port: 0, host: "127.0.0.1" });
console.log(server.address().port);
