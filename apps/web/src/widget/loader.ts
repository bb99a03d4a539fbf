// /widget.js: all that runs in the host's page. The chat itself is loaded into a frame when it is first opened.
import { retryLater } from "../chat/retry.ts";
import { LocalShelf } from "../chat/shelf.ts";
import { Tabs } from "../chat/tabs.ts";
import { HostVisitor } from "./host-visitor.ts";
import type { FromFrame, ToFrame } from "./messages.ts";
import { Panel } from "./panel.ts";

interface Widget {
  open(): void;
  close(): void;
  logout(): void;
}

declare global {
  interface Window {
    Skillway?: Widget;
  }
}

/** A frame that is refused, or can't be reached, raises no error. It only stays silent. */
const PATIENCE = 15_000;

function embed(script: HTMLScriptElement): Widget {
  const { title = "Skillway", theme = "auto", tokenUrl } = script.dataset;
  const page = new URL(`/widget?${new URLSearchParams({ title, theme })}`, script.src);
  const panel = new Panel(title, theme, { open, close });
  const visitor = new HostVisitor(tokenUrl);
  const shelf = new LocalShelf();
  const tabs = new Tabs("host");
  let frame: HTMLIFrameElement | undefined;
  let failures = 0;
  /** Ends the wait for the frame, or for the next try to load it. */
  let stopWaiting: (() => void) | undefined;
  let unwatch: (() => void) | undefined;

  function open() {
    // The frame stays out of sight until it has hidden the conversation, which may be someone else's.
    panel.state = "loading";
    panel.open();
    if (!frame) return load();
    frame.contentWindow?.postMessage({ skillway: "opened" } satisfies ToFrame, page.origin);
    awaitReady();
  }

  function close() {
    panel.close();
  }

  function load() {
    unload();
    if (!panel.isOpen) return;
    frame = panel.load(page);
    awaitReady();
  }

  function awaitReady() {
    stopWaiting?.();
    const deadline = setTimeout(() => {
      unload();
      panel.state = "failed";
      console.error(`Skillway didn't load. Is ${location.origin} under web.origins in skillway.yaml?`);
      stopWaiting = retryLater(++failures, load);
    }, PATIENCE);
    // A frame that was asked for while offline will never answer.
    addEventListener("online", load);
    stopWaiting = () => {
      clearTimeout(deadline);
      removeEventListener("online", load);
    };
  }

  function unload() {
    stopWaiting?.();
    unwatch?.();
    frame?.remove();
    frame = undefined;
  }

  function leave() {
    close();
    unload();
    shelf.clear();
  }

  addEventListener("message", async ({ source, origin, data, ports: [port] }: MessageEvent<FromFrame>) => {
    if (source !== frame?.contentWindow || origin !== page.origin) return;
    if (data.skillway === "credential") port?.postMessage(await visitor.credential());
    if (data.skillway === "put") shelf.put(data.id, data.value);
    if (data.skillway === "watch") {
      unwatch?.();
      unwatch = shelf.watch((values) => port?.postMessage(values));
    }
    if (data.skillway === "close") close();
    if (data.skillway === "ready") {
      stopWaiting?.();
      failures = 0;
      panel.state = "ready";
      if (panel.isOpen) frame?.focus();
    }
  });

  tabs.listen(() => {
    leave();
    visitor.forgetInPage();
  });

  return {
    open,
    close,
    logout() {
      leave();
      visitor.forget();
      tabs.tell(null);
    },
  };
}

if (document.currentScript instanceof HTMLScriptElement && !window.Skillway?.open) {
  window.Skillway = embed(document.currentScript);
}
