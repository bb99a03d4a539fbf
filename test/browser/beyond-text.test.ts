import { buffer } from "node:stream/consumers";
import { describe, expect, test } from "vitest";
import { seriousViolations } from "./accessibility.ts";
import { ChatPage, newPage } from "./chat-page.ts";
import { officeSkills } from "./office.ts";
import { useShop, WEB_SECRET } from "./shop.ts";
import { chromium, PHONE, useSite } from "./site.ts";

const pdf = (name, size = 1200) => ({ name, mimeType: "application/pdf", buffer: Buffer.alloc(size, "%PDF-") });
const DETAILS = ["It began at nine.", "", "  1. Open the *VPN*", "  2. Wait <b>long</b>", "Then it drops."].join("\n");
const SECRET = "correct horse";

describe.skipIf(!chromium)("files, forms and actions in a browser", () => {
  const shop = useShop(() => site.url);
  const site = useSite(() => ({
    bundled: false,
    env: { SKILLWAY_WEB_SECRET: WEB_SECRET },
    files: { "skillway.yaml": JSON.stringify({ web: { origins: [shop.origin] } }), ...officeSkills },
  }));

  let visitors = 0;
  /** The widget, with someone new signed in to its host. */
  async function widget(options = {}) {
    shop.user = { sub: `u${++visitors}`, name: "Ana" };
    const page = await newPage(site.browser(), [shop.origin, site.url], options);
    await page.goto(shop.origin);
    await page.getByRole("button", { name: /^Chat: / }).click();
    const chat = new ChatPage(page, page.frameLocator("iframe"));
    await chat.loaded();
    return chat;
  }

  const attached = (chat) => chat.root.getByRole("list", { name: "Attachments" }).getByRole("listitem");
  async function pick(chat, ...files) {
    const [chooser] = await Promise.all([chat.page.waitForEvent("filechooser"), chat.button("Attach files").click()]);
    await chooser.setFiles(files);
  }
  /** Playwright can't drag a file in from the desktop, or put one on the clipboard. */
  const hand = (chat, way, name) =>
    chat.input.evaluate(
      (input, [way, name]) => {
        const data = new DataTransfer();
        data.items.add(new File(["%PDF-"], name, { type: "application/pdf" }));
        const init = { bubbles: true, cancelable: true, dataTransfer: data, clipboardData: data };
        input.dispatchEvent(way === "drop" ? new DragEvent(way, init) : new ClipboardEvent(way, init));
      },
      [way, name],
    );
  async function save(chat, name) {
    const button = chat.replies.getByRole("button", { name }).last();
    const [download] = await Promise.all([chat.page.waitForEvent("download"), button.click()]);
    return { name: download.suggestedFilename(), bytes: await buffer(await download.createReadStream()) };
  }
  /** SCREENSHOTS=FOLDER keeps a picture of each of these moments. */
  async function look({ page }, name) {
    expect(await seriousViolations(page)).toEqual([]);
    if (process.env.SCREENSHOTS) await page.screenshot({ path: `${process.env.SCREENSHOTS}/${name}.png` });
  }

  test("an expense is filed with a receipt that is sent one message later", async () => {
    const chat = await site.signIn(PHONE);
    expect(await (await chat.ask("!claim amount=42")).innerText()).toMatch(/attach/i);
    await pick(chat, pdf("taxi 发票.pdf"));
    await attached(chat).getByText("1.2 KB").waitFor();
    await look(chat, "attached");
    const filed = await chat.replyTo(() => chat.button("Send").click());
    expect(await filed.innerText()).toContain("Filed 42 with taxi 发票.pdf, 1200 bytes.");
    await chat.page.reload();
    await chat.page.getByRole("button", { name: "Download taxi 发票.pdf" }).waitFor();
    await look(chat, "filed");
  });

  test("files are dropped and pasted too, and those past a limit are named", async () => {
    const chat = await widget();
    await hand(chat, "drop", "dropped.pdf");
    await hand(chat, "paste", "pasted.pdf");
    await pick(chat, pdf("huge.pdf", 20 * 2 ** 20 + 1), ...[..."123456789"].map((name) => pdf(`${name}.pdf`)));
    expect(await chat.root.locator("form").getByRole("alert").innerText()).toBe(
      "huge.pdf wasn’t attached: a file may have 20 MB at most. A message may have 10 files at most. Not attached: 9.pdf.",
    );
    const names = await attached(chat).locator("bdi").allInnerTexts();
    expect([names.length, ...names.slice(0, 2)]).toEqual([10, "dropped.pdf", "pasted.pdf"]);
    await look(chat, "limits");
  });

  test("a failed upload holds its message back, and loses nothing", async () => {
    const chat = await widget();
    await chat.page.route("**/v1/chat/files?*", (route) => route.abort(), { times: 1 });
    await pick(chat, pdf("hotel.pdf"));
    await chat.send("!claim amount=90");
    await chat.root.getByText("Try it again or remove it").waitFor();
    expect([await chat.input.inputValue(), await chat.said.count()]).toEqual(["!claim amount=90", 0]);
    await look(chat, "failed");
    await chat.button("Try again").click();
    const filed = await chat.replyTo(() => chat.input.press("Enter"));
    expect(await filed.innerText()).toContain("Filed 90 with hotel.pdf");
  });

  test("an anonymous visitor has no paper clip, and is told why a drop does nothing", async () => {
    const chat = await site.visit();
    await hand(chat, "drop", "a.pdf");
    await chat.page.getByText("unless you are signed in").waitFor();
    expect([await chat.button("Attach files").count(), await attached(chat).count()]).toEqual([0, 0]);
  });

  test("an image comes back inline, and an SVG only as a download", async () => {
    const chat = await widget();
    const svg = Buffer.from('<svg xmlns="http://www.w3.org/2000/svg"><script>alert(1)</script></svg>');
    await pick(chat, { name: "logo.svg", mimeType: "image/svg+xml", buffer: svg });
    await chat.send("!hand-back");
    expect(await save(chat, "Download logo.svg")).toEqual({ name: "logo.svg", bytes: svg });
    expect(await chat.root.locator("img").count()).toBe(0);

    await pick(chat, { name: "screen.png", mimeType: "image/png", buffer: await chat.page.screenshot() });
    await chat.send("!hand-back");
    await chat.replies.getByRole("button", { name: "Download screen.png" }).scrollIntoViewIfNeeded();
    const image = chat.replies.getByRole("img", { name: "screen.png" });
    await expect.poll(() => image.evaluate(({ naturalWidth }) => naturalWidth)).toBe(1280);
    await look(chat, "image");
  });

  test("90 orders come back as a CSV", async () => {
    const chat = await widget();
    await chat.ask("!sales");
    await chat.send("as a file");
    const { name, bytes } = await save(chat, /^Download /);
    const lines = String(bytes).trim().split(/\r?\n/);
    expect([name.endsWith(".csv"), lines.length, lines.at(-1)]).toEqual([true, 91, "SO-89,paid"]);
    expect(lines[1]).not.toMatch(/,"?=/);
    await look(chat, "csv");
  });

  test.each([
    ["phone", () => site.signIn(PHONE)],
    ["widget", () => widget()],
  ])("a ticket with a five-line description is opened through a form, in a %s", async (name, arrive) => {
    const chat = await arrive();
    const form = chat.root.getByRole("dialog", { name: "Open a ticket" });
    const field = (label) => form.getByLabel(label);
    const submit = () => form.locator("[type=submit]").click();
    const opener = (await chat.ask('!report title="VPN drops"')).locator("[aria-haspopup=dialog]");
    await opener.click();
    expect(await field("Title").inputValue()).toBe("VPN drops");
    await field("Details").fill(DETAILS);
    await look(chat, `${name}-form`);

    // Escape closes the form and not the widget, and costs nothing that was typed.
    await field("Details").press("Escape");
    await opener.click();
    await field("Team").selectOption("Payments");
    await field("Due").fill("2030-03-10");
    await field("People affected").fill("0");
    await field("vpn").check();
    await form.getByRole("group", { name: "Place" }).getByLabel("Room").fill("4.12");
    await field("Test password").fill(SECRET);
    await submit();
    await form.locator("[aria-invalid=true]:focus").and(field("People affected")).waitFor();
    const notes = await field("People affected").getAttribute("aria-describedby");
    expect(await form.locator(`[id="${notes}"]`).innerText()).toMatch(/1/);
    await look(chat, `${name}-error`);

    await field("People affected").fill("3");
    const question = await chat.replyTo(submit);
    await look(chat, `${name}-confirm`);
    await question.getByRole("button", { name: "Edit" }).click();
    expect([await field("Details").inputValue(), await field("Test password").inputValue()]).toEqual([DETAILS, ""]);
    await field("Title").fill("VPN drops hourly");
    const again = await chat.replyTo(submit);
    const opened = await chat.replyTo(() => again.getByRole("button").first().click());
    expect(JSON.parse(await opened.locator("code").innerText())).toEqual({
      title: "VPN drops hourly",
      details: DETAILS,
      team: "pay",
      due: "2030-03-10",
      affected: 3,
      systems: ["vpn"],
      place: { room: "4.12" },
      characters: SECRET.length,
    });
    expect(await chat.root.locator("html").innerHTML()).not.toContain(SECRET);
    // This browser denies the widget's frame any storage.
    expect(await chat.page.evaluate(() => JSON.stringify([localStorage, sessionStorage]))).not.toContain(SECRET);
  });

  test("the console's playground takes a file and gives one back, and keeps an earlier result's actions", async () => {
    const { page } = await site.signIn();
    await page.goto(`${site.url}/admin/playground`);
    const chat = Object.assign(new ChatPage(page), { replies: page.getByRole("log") });
    await chat.send("!alarms");
    await chat.button("Silence A1").waitFor();
    await pick(chat, pdf("taxi.pdf"));
    await attached(chat).getByText("1.2 KB").waitFor();
    await chat.send("!hand-back");
    await chat.replies.getByText("Here it is.").waitFor();
    expect([
      await chat.replies.getByRole("button", { name: "Download taxi.pdf" }).count(),
      await attached(chat).count(),
    ]).toEqual([2, 0]);
    expect((await save(chat, "Download taxi.pdf")).bytes).toEqual(pdf("taxi.pdf").buffer);
    await look(chat, "playground");
    await chat.button("Silence A1").click();
    await chat.replies.getByText("Silenced A1.").waitFor();
  });

  test("a row's action is pressed, its message shows by whom, and the other rows' stay usable", async () => {
    const chat = await widget(PHONE);
    const list = await chat.ask("!alarms");
    for (const id of ["A2", "A1"]) {
      const done = await chat.replyTo(() => chat.button(`Silence ${id}`).click());
      expect(await done.innerText()).toContain(`Silenced ${id}.`);
      await list.locator("p", { hasText: "Ana" }).filter({ hasText: id }).waitFor();
    }
    await look(chat, "actions");
  });
});
