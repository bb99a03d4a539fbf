import css from "./panel.css";

/** As in panel.css. */
const SMALL_SCREEN = "(width < 480px), (height < 480px)";

/** Kept apart from the chat's own words, so that every page of the host doesn't load those. */
const WORDS = /^zh\b/i.test(navigator.language)
  ? { chat: "聊天：", close: "关闭", loading: "正在加载…", failed: "无法连接聊天服务，正在重试…" }
  : {
      chat: "Chat: ",
      close: "Close",
      loading: "Loading…",
      failed: "The chat can’t be reached. Trying again…",
    };

type State = "loading" | "ready" | "failed";

/**
 * The launcher, and the panel that holds the chat's frame. A shadow root keeps styles from crossing either way.
 * It uses no markup and no style element, so that a host's Content Security Policy needn't allow them.
 */
export class Panel {
  readonly #root = document.createElement("skillway-widget").attachShadow({ mode: "open" });
  readonly #dialog: HTMLDialogElement;
  readonly #launcher: HTMLButtonElement;
  readonly #status = element("p", { role: "status" });

  constructor(
    private readonly title: string,
    theme: string,
    on: { open(): void; close(): void },
  ) {
    const dismiss = element("button", { textContent: WORDS.close, onclick: on.close });
    this.#dialog = element("dialog", { ariaLabel: title }, element("div", {}, this.#status, dismiss));
    this.#launcher = element("button", {
      className: "launcher",
      ariaLabel: WORDS.chat + title,
      ariaExpanded: "false",
      onclick: () => (this.isOpen ? on.close() : on.open()),
    });
    this.#launcher.append(icon("M21 12a8.5 8.5 0 0 1-12.4 7.55L3.5 21l1.45-5.1A8.5 8.5 0 1 1 21 12Z"));
    this.#launcher.append(icon("m6 9.5 6 6 6-6"));
    // The browser closes a modal dialog by itself, on a phone's back gesture for one.
    this.#dialog.onclose = () => this.#showExpanded();

    const aside = element("aside", { ariaLabel: WORDS.chat + title, className: theme }, this.#launcher, this.#dialog);
    aside.onkeydown = ({ key }) => (key === "Escape" ? on.close() : undefined);
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(css);
    this.#root.adoptedStyleSheets = [sheet];
    this.#root.append(aside);
    // An async script in the head can run before there is a body.
    (document.body ?? document.documentElement).append(this.#root.host);

    // A phone's keyboard covers the page instead of shrinking it, and would cover the box that is being typed in.
    for (const event of ["resize", "scroll"]) {
      visualViewport?.addEventListener(event, () => {
        aside.style.setProperty("--visible-top", `${visualViewport?.offsetTop}px`);
        aside.style.setProperty("--visible-height", `${visualViewport?.height}px`);
      });
    }
  }

  get isOpen(): boolean {
    return this.#dialog.open;
  }

  set state(state: State) {
    this.#dialog.className = state;
    this.#status.textContent = state === "failed" ? WORDS.failed : WORDS.loading;
  }

  load(page: URL): HTMLIFrameElement {
    return this.#dialog.appendChild(element("iframe", { src: page.href, title: this.title }));
  }

  open(): void {
    if (this.isOpen) return;
    // Where it fills the screen, the page behind must be out of the keyboard's and a screen reader's reach.
    if (matchMedia(SMALL_SCREEN).matches) this.#dialog.showModal();
    else this.#dialog.show();
    this.#showExpanded();
  }

  close(): void {
    const hadFocus = this.#dialog.contains(this.#root.activeElement);
    this.#dialog.close();
    this.#showExpanded();
    if (hadFocus) this.#launcher.focus();
  }

  #showExpanded(): void {
    this.#launcher.ariaExpanded = String(this.isOpen);
  }
}

function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
  ...children: Node[]
): HTMLElementTagNameMap[Tag] {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

function icon(outline: string): SVGElement {
  const namespace = "http://www.w3.org/2000/svg";
  const svg = document.createElementNS(namespace, "svg");
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.ariaHidden = "true";
  svg.appendChild(document.createElementNS(namespace, "path")).setAttribute("d", outline);
  return svg;
}
