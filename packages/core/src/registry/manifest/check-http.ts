import { isJsonObject } from "../../base/json.ts";
import type { YamlDocument } from "../../base/yaml-document.ts";
import type { HttpExecution } from "../../model/skill/execution/http.ts";
import { spellPlaceholder, splitTemplate } from "../../model/skill/execution/placeholders.ts";
import type { Manifest } from "../../model/skill/manifest.ts";
import { checkPlaceholders } from "./check-placeholders.ts";

/** Stands for a variable's value while a URL's shape is checked. */
const VARIABLE = "\0";
const HAS_SCHEME = new RegExp(`^(https?://.|${VARIABLE})`, "i");
const PAST_THE_HOST = /^(?:[^/?]*:\/\/|(?![^/?]*:\/))[^/?]+[/?]/;

export function checkHttp(execution: HttpExecution, manifest: Manifest, document: YamlDocument): void {
  const { method, url, query, headers, basicAuth, body } = execution;
  checkPlaceholders(
    { url, query, headers, basicAuth, body },
    ["params", "caller", "env", "connections"],
    manifest,
    document,
  );
  const cause = faultOfUrl(url, manifest);
  if (cause) throw document.errorAt(["execution", "url"], cause);
  if (body !== undefined && (method === "GET" || method === "HEAD")) {
    throw document.errorAt(["execution", "body"], `a ${method} request has no body: set method, or use query`);
  }
  if (execution.encoding !== "json" && !isJsonObject(body) && !/^\$\{[^}]+\}$/.test(String(body))) {
    throw document.errorAt(["execution", "body"], "must be a mapping of the form's fields");
  }
}

function faultOfUrl(url: string, { input }: Manifest): string | undefined {
  let before = "";
  for (const piece of splitTemplate(url)) {
    if (typeof piece === "string") before += piece;
    else if (piece.source === "env") before += VARIABLE;
    else {
      const spelled = spellPlaceholder(piece);
      if (!PAST_THE_HOST.test(before)) return `${spelled} could change the host: it must come after a / or ?`;
      if (/%\w?$/.test(before)) return `${spelled} would complete the % before it`;
      const [name = ""] = piece.path;
      const isCertain = input.required?.includes(name) || input.properties?.[name]?.default !== undefined;
      if (piece.source === "params" && !isCertain) return `${spelled} is optional: require it, or put it under query`;
    }
  }
  return HAS_SCHEME.test(before) ? undefined : "must start with https://, http:// or a variable that holds them";
}
