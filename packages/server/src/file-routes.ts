import { type Engine, type FileWithBytes, LIMITS, SkillwayError, UNCLAIMED } from "@skillway/core";
import { type Context, Hono, type MiddlewareHandler } from "hono";
import { z } from "zod";
import * as answers from "./answers/calls.ts";
import { callerSchema } from "./caller.ts";
import { bytesOperation, operation } from "./openapi/operation.ts";
import { limitBody } from "./request.ts";

const UPLOAD = {
  id: "uploadFile",
  summary: "Keeps a file for 7 days, for a call or a turn to name by its id",
  takesBytes: true,
  query: z.strictObject({
    name: z.string().describe("Such as `receipt.pdf`."),
    caller: z.string().max(256).optional().describe("The id of the caller whose it is. Default: the first to use it."),
  }),
  answer: answers.file,
  statuses: { 201: "The file is stored." },
};

const DOWNLOAD = { id: "downloadFile", summary: "Gives the bytes of a file that belongs to one of the API's callers" };

/** `/v1/files` for programs, and the links that people get where a platform can't take a file. */
export function fileRoutes({ files }: Pick<Engine, "files">, guards: MiddlewareHandler[]): Hono {
  return new Hono()
    .use("/v1/files/*", ...guards)
    .post(
      "/v1/files",
      limitBody(LIMITS.fileBytes),
      operation(UPLOAD, async ({ query: { name, caller } }, c) => {
        const owner = caller === undefined ? UNCLAIMED : callerSchema.parse({ id: caller });
        const upload = { name, type: c.req.header("content-type"), body: c.req.raw.body ?? new Uint8Array() };
        const file = await files.receive(owner, upload);
        c.status(201);
        return file;
      }),
    )
    .get(
      "/v1/files/:id",
      bytesOperation(DOWNLOAD, async (c) => download(c, await files.readForProgram(c.req.param("id") ?? ""))),
    )
    .get("/files/:token", async (c) => download(c, await files.readLinked(c.req.param("token"))));
}

/** Whatever its type, a browser saves it and runs none of it. */
export function download(c: Context, file: FileWithBytes | undefined): Response {
  if (!file) throw new SkillwayError("NOT_FOUND", "There is no such file, or it or its link has expired.");
  const plain = file.name.replace(/[^\w .()-]/g, "_");
  const encoded = encodeURIComponent(file.name).replace(/['()*]/g, (sign) => `%${sign.charCodeAt(0).toString(16)}`);
  return c.body(new Uint8Array(file.bytes), 200, {
    "content-type": file.type,
    "content-disposition": `attachment; filename="${plain}"; filename*=UTF-8''${encoded}`,
    "content-security-policy": "sandbox; default-src 'none'",
    "cache-control": "no-store",
  });
}
