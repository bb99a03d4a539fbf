import type * as undici from "undici";
import type { ProxyServer } from "./proxies.ts";
import { refusal } from "./sockets.ts";

const PROXY_WANTS_CREDENTIALS = 407;

/** Words a plain http request for the proxy that it is sent to. Most proxies allow no tunnel to such a port. */
export function forwarding(
  { DecoratorHandler }: typeof undici,
  forwarderOf: (url: URL) => ProxyServer | undefined,
): undici.Dispatcher.DispatcherComposeInterceptor {
  return (dispatch) => (options, handler) => {
    const url = new URL(String(options.origin));
    const proxy = forwarderOf(url);
    if (!proxy) return dispatch(options, handler);

    const headers = Array.isArray(options.headers)
      ? [...options.headers, ...Object.entries(proxy.headers).flat()]
      : { ...options.headers, ...proxy.headers };
    const watched: undici.Dispatcher.DispatchHandler = new DecoratorHandler(handler);
    watched.onResponseStart = (controller, status, ...rest) =>
      status === PROXY_WANTS_CREDENTIALS
        ? controller.abort(refusal(proxy, url.host, status))
        : handler.onResponseStart?.(controller, status, ...rest);
    return dispatch({ ...options, path: url.origin + options.path, headers } as typeof options, watched);
  };
}
