/** What `channels.alerts` is told. */
export interface Alert {
  /** The whole of it in a line. Slack's incoming webhooks show this field. */
  text: string;
  event: "rollback" | "trigger-failed";
  /** The name of the trigger that failed. */
  trigger?: string;
  /** For the router's canary it is `_router`, and `version` lists the settings that were tried. */
  skill: string;
  version: string;
  platform: string;
  reason: string;
  at: number;
}

/** In a chat, alerts with the same `key` are posted once. */
export type SendAlert = (alert: Alert, key?: string) => Promise<void>;
