import type { SkillResponse, TryRequest, TryResponse, VersionDetail } from "@skillway/server";
import { useMutation, useQuery } from "@tanstack/react-query";
import { Play } from "lucide-react";
import { parseAsString, useQueryState } from "nuqs";
import type { ReactNode } from "react";
import { newId } from "../../chat/api.ts";
import { Button } from "../../ui/button.tsx";
import { request } from "../data/request.ts";
import { duration } from "../format.ts";
import { Badge } from "../parts/badge.tsx";
import { Callout } from "../parts/callout.tsx";
import { Controls, Select } from "../parts/fields.tsx";
import { Columns, Facts, JsonBlock, Section } from "../parts/layout.tsx";
import { Empty, Loaded, Loading } from "../parts/states.tsx";
import { type Acting, useActing } from "../playground/acting.tsx";
import { PersonaFiles, uploadAs } from "../playground/files.tsx";
import { versionChoices } from "../release/status.ts";
import { paramsOf, SchemaFields } from "./schema-form.tsx";
import styles from "./skill.module.css";

export function TryIt({ skill }: { skill: SkillResponse }) {
  const { name, versions, platforms } = skill;
  const [chosen, choose] = useQueryState("version", parseAsString);
  const { acting, controls } = useActing();
  const wanted = chosen ?? platforms[acting.platform]?.version;
  const version = versions.find((each) => each.version === wanted) ?? versions[0];
  if (!version) return null;
  const options = versionChoices(skill, acting.platform);
  return (
    <Trial skill={name} version={version} acting={acting}>
      <Controls>
        <Select label="Version" value={version.version} options={options} onChange={choose} />
        {controls}
      </Controls>
    </Trial>
  );
}

interface TrialProps {
  skill: string;
  version: VersionDetail;
  acting: Acting;
  children: ReactNode;
}

function Trial({ skill, version: { version, input, effect }, acting, children }: TrialProps) {
  const run = useMutation({
    async mutationFn(form: FormData) {
      const params = await paramsOf(input, form, (file) => uploadAs(acting.as, file));
      const body: TryRequest = { ...acting, skill, version, params, requestId: newId() };
      return { body, first: await attempt(body) };
    },
  });
  return (
    <Columns>
      <Section card title="Call">
        <form
          className={styles.form}
          onSubmit={(event) => {
            event.preventDefault();
            if (!run.isPending) run.mutate(new FormData(event.currentTarget));
          }}
        >
          {children}
          <SchemaFields input={input} />
          {effect !== "read" && (
            <Callout tone="warning">
              <strong>This skill writes, and it really runs,</strong> with no further confirmation. The trace names you.
            </Callout>
          )}
          <p>
            <Button type="submit" look="primary">
              <Play /> {effect === "read" ? "Run" : "Run for real"}
            </Button>
          </p>
        </form>
      </Section>
      <Section card title="Result">
        <div className={styles.form} aria-live="polite">
          {run.isIdle && (
            <Empty icon={Play} title="Nothing has run yet">
              The skill is called directly, without the router.
            </Empty>
          )}
          {run.isPending && <Loading />}
          {run.error && <Callout tone="danger">{run.error.message}</Callout>}
          {run.data && <Followed {...run.data} />}
        </div>
      </Section>
    </Columns>
  );
}

const attempt = (body: TryRequest) => request<TryResponse>("/console/try", { method: "POST", body });
const FOLLOWING_MS = 2000;

/** Asks again while the call is pending. A repeat of its request id runs nothing. */
function Followed({ body, first }: { body: TryRequest; first: TryResponse }) {
  const query = useQuery({
    queryKey: ["try", body.requestId],
    queryFn: () => attempt(body),
    initialData: first,
    staleTime: Number.POSITIVE_INFINITY,
    gcTime: 0,
    refetchInterval: ({ state }) => state.data?.envelope.status === "pending" && FOLLOWING_MS,
  });
  return <Loaded query={query}>{(response) => <Result {...response} as={body.as} />}</Loaded>;
}

const TONES = { ok: "good", error: "danger", pending: "warning" } as const;

function Result({ envelope, as }: TryResponse & Pick<TryRequest, "as">) {
  const { status, version, duration_ms } = envelope;
  return (
    <>
      <Facts
        facts={[
          [
            "Status",
            <Badge key="status" tone={TONES[status]}>
              {status}
            </Badge>,
          ],
          ["Version", version],
          ["Took", duration(duration_ms)],
        ]}
      />
      {envelope.status === "ok" && <JsonBlock value={envelope.output} />}
      {envelope.status === "error" && (
        <Callout tone="danger">
          <code>{envelope.error.code}</code> {envelope.error.message}
        </Callout>
      )}
      <PersonaFiles as={as} files={envelope.files} />
      {envelope.status === "pending" && (
        <Callout tone="plain">
          {envelope.approvals?.length
            ? `It waits for someone else to decide request ${envelope.approvals.join(", ")}.`
            : "It runs in the background."}{" "}
          The result will appear here while you stay on this page.
        </Callout>
      )}
    </>
  );
}
