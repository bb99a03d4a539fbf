import { unescape as percentDecode } from "node:querystring";
import { LIMITS, messageOf, nameFor, parseJson, type Skill, type SkillServices } from "@skillway/core";
import { fault, type Outcome } from "../host/protocol.ts";
import { returned } from "../remote/attempts.ts";
import { readWithin } from "./response.ts";

const JSON_TYPE = /[/+]json$/;
const TEXT_TYPE = /^text\/|\/(xml|yaml|x-yaml)$|^application\/.*\+(xml|yaml)$/;

function typeOf({ headers }: Response): string {
  return (headers.get("content-type")?.toLowerCase() || "text/plain").replace(/\s*;.*/, "");
}

/** Whatever is binary is a file. So is a text that is offered as a download, unless the skill makes use of its text. */
export function isFile(response: Response, { output, reply }: Skill): boolean {
  const type = typeOf(response);
  if (!response.ok || JSON_TYPE.test(type)) return false;
  const isDownload = /^attachment/i.test(response.headers.get("content-disposition") ?? "");
  return !TEXT_TYPE.test(type) || (isDownload && !output && !reply);
}

/** Attaches the answer, and gives the file as the output, so that a later step can take it. */
export async function readFileAnswer(response: Response, skill: Skill, services: SkillServices): Promise<Outcome> {
  const body = await readWithin(response, LIMITS.fileBytes);
  if (!body) return fault("OUTPUT_TOO_LARGE", `The API's file is over ${LIMITS.fileBytes} bytes.`);
  if (body.length === 0) return returned(null);
  const given = nameIn(response.headers.get("content-disposition") ?? "");
  // Some APIs give their JSON a type that says nothing.
  const json = !given && body.length <= LIMITS.outputBytes ? parseJson(body.toString()) : undefined;
  if (typeof json === "object") return returned(json);
  const type = typeOf(response);
  return services
    .attach({ name: given ?? nameFor(skill.name, type), type, body })
    .then(returned, (error) => fault("INVALID_OUTPUT", `The API's file couldn't be kept: ${messageOf(error)}`));
}

function nameIn(disposition: string): string | undefined {
  const [, encoded] = /filename\*=utf-8'[^']*'([^;\s]+)/i.exec(disposition) ?? [];
  const [, quoted, bare] = /filename=(?:"((?:[^"\\]|\\.)+)"|([^;\s"]+))/i.exec(disposition) ?? [];
  return encoded ? percentDecode(encoded) : (quoted?.replace(/\\(.)/g, "$1") ?? bare);
}
