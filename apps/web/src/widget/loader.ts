// /widget.js: all that runs in the host's page. The chat itself is loaded into a frame when it is first opened.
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
  let frame: HTMLIFrameElement | undefined;
  let deadline: number | undefined;

  function open() {
    panel.open();
    if (panel.state === "ready") greet();
    else if (!frame) load();
  }

  function close() {
    panel.close();
  }

  function load() {
    frame = panel.load(page);
    deadline = window.setTimeout(() => {
      unload();
      panel.state = "failed";
      console.error(`Skillway didn't load. Is ${location.origin} under web.origins in skillway.yaml?`);
    }, PATIENCE);
  }

  function unload() {
    clearTimeout(deadline);
    frame?.remove();
    frame = undefined;
    panel.state = "loading";
  }

  function greet() {
    frame?.focus();
    frame?.contentWindow?.postMessage({ skillway: "opened" } satisfies ToFrame, page.origin);
  }

  addEventListener("message", async ({ source, origin, data, ports }: MessageEvent<FromFrame>) => {
    if (source !== frame?.contentWindow || origin !== page.origin) return;
    if (data.skillway === "credential") ports[0]?.postMessage(await visitor.credential());
    if (data.skillway === "close") close();
    if (data.skillway === "ready") {
      clearTimeout(deadline);
      panel.state = "ready";
      if (panel.isOpen) frame?.focus();
    }
  });

  return {
    open,
    close,
    logout() {
      close();
      unload();
      visitor.forget();
    },
  };
}

if (document.currentScript instanceof HTMLScriptElement && !window.Skillway?.open) {
  window.Skillway = embed(document.currentScript);
}
