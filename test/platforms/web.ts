import { randomUUID } from "node:crypto";
import { createWebChat } from "@skillway/server";
import { openLoopback, readMarkdown } from "@skillway/testkit";
import { SignJWT } from "jose";

const webSecret = "the web secret";

/** The web chat as a subject of the adapter contract. */
export const web = {
  startEmulator: async () => new Widgets(),
  async createAdapter({ clock }, { engine, store, settings, emulator }) {
    const chat = createWebChat({ engine, store, settings, clock, webSecret });
    chat.routes.onError((error, c) => c.text(error.message, 400));
    await emulator.server?.close();
    emulator.server = await openLoopback(chat.routes.fetch);
    return chat.adapter;
  },
  lacks: ["channels", "commands", "webhook", "remote-sends"],
};

/** Each person has a widget open, with a token from the host site. */
class Widgets {
  platform = "web";
  env = {};
  messages = [];
  violations = [];
  #people = [];
  #streams = [];
  /** Where each person's page has got to. */
  #positions = new Map();

  addPerson({ name }) {
    const account = `web:user:${name}`;
    const person = { id: name, name, account, rule: account, groupRules: {} };
    this.#people.push(person);
    return person;
  }

  async connect() {
    for (const person of this.#people) {
      const { body } = await this.#fetch(person, `events?after=${this.#positions.get(person) ?? 0}`);
      // Closing the server cuts the stream.
      this.#streams.push(this.#listen(person, body).catch(() => {}));
    }
  }

  async say(person, text, { files = [] } = {}) {
    const ids = [];
    for (const { name, type, bytes } of files) {
      const path = `files?${new URLSearchParams({ name })}`;
      const response = await this.#fetch(person, path, { method: "POST", body: new Blob([bytes], { type }) });
      if (!response.ok) throw new Error(await response.text());
      ids.push((await response.json()).id);
    }
    return this.#post(person, { id: randomUUID(), kind: "text", text, files: ids });
  }

  async openForm(person, { message: reply, value }) {
    const ask = async (step, fields) => {
      const body = JSON.stringify({ reply, value, ...fields });
      const { form } = await (await this.#fetch(person, `forms/${step}`, { method: "POST", body })).json();
      const submit = (entered) => ask("submit", { id: randomUUID(), values: valuesOf(form, entered) });
      return form && { title: form.title, fields: form.fields.map(shownField), submit };
    };
    return ask("open");
  }

  press(person, { message, value }) {
    return this.#post(person, { id: randomUUID(), kind: "press", reply: message, value });
  }

  async close() {
    await this.server.close();
    await Promise.all(this.#streams);
  }

  async #post(person, posted) {
    const { ok } = await this.#fetch(person, "messages", { method: "POST", body: JSON.stringify(posted) });
    return { id: posted.id, acknowledged: ok, redeliver: () => this.#post(person, posted) };
  }

  async #fetch({ id, name, account }, path, init) {
    const claims = new SignJWT({ sub: id, name, exp: Date.parse("2100-01-01") / 1000 }).setProtectedHeader({
      alg: "HS256",
    });
    const token = await claims.sign(new TextEncoder().encode(webSecret));
    const headers = { "skillway-visitor": account, "skillway-credential": `token ${token}` };
    return fetch(`${this.server.origin}/v1/chat/${path}`, { ...init, headers });
  }

  async #listen(person, body) {
    let unread = "";
    for await (const chunk of body.pipeThrough(new TextDecoderStream())) {
      const events = (unread + chunk).split("\n\n");
      unread = events.pop();
      const pages = events.map((event) => JSON.parse(event.replace(/^data: /, ""))).filter(({ entries }) => entries);
      for (const { position } of pages) this.#positions.set(person, position);
      const entries = pages.flatMap((page) => page.entries);
      for (const { id, markdown, buttons, file, replaces } of entries.filter(({ kind }) => kind === "reply")) {
        const shown = {
          id,
          place: "direct",
          onlyFor: person.id,
          pinged: false,
          raw: markdown,
          ...readMarkdown(markdown),
        };
        const message = { ...shown, buttons: buttons.map((button) => ({ ...button, message: replaces ?? id })) };
        if (file) {
          const bytes = new Uint8Array(await (await this.#fetch(person, `files/${file.id}`)).arrayBuffer());
          message.files = [{ name: file.name, type: file.type, bytes }];
        }
        const earlier = this.messages.find((each) => each.id === replaces);
        if (earlier) Object.assign(earlier, message, { id: replaces });
        else this.messages.push(message);
      }
    }
  }
}

const labelOf = ({ group, label }) => (group ? `${group}: ${label}` : label);

function shownField(field) {
  const { control, value = "", error } = field;
  const { kind, multiline, options = [] } = control;
  const labels = (some) => some.map(({ label }) => label);
  const chosen = labels(options.filter((option) => [value].flat().includes(option.value))).join(", ");
  const shown = { label: labelOf(field), control: multiline ? "multiline" : kind, options: labels(options), error };
  return { ...shown, value: kind === "choice" ? chosen : value };
}

/** Those that the person changed. The page sends the others as they were, to the same effect. */
function valuesOf({ fields }, entered) {
  const pairs = Object.entries(entered).map(([part, given]) => {
    const { id, control } = fields.find((field) => labelOf(field).toLowerCase().includes(part.toLowerCase()));
    const chosen = control.options?.filter(({ label }) => [given].flat().includes(label));
    return [id, chosen?.map(({ value }) => value) ?? given];
  });
  return Object.fromEntries(pairs);
}
