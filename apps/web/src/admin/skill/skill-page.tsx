"use client";

import type { JsonObject, SkillResponse, VersionDetail } from "@skillway/server";
import { useQuery } from "@tanstack/react-query";
import { SearchX } from "lucide-react";
import Link from "next/link";
import { parseAsString, parseAsStringLiteral, useQueryStates } from "nuqs";
import { useState } from "react";
import { Button } from "../../ui/button.tsx";
import { queries } from "../data/queries.ts";
import { statusOf } from "../data/request.ts";
import { useRight } from "../frame/rights.ts";
import { links } from "../links.ts";
import { Badge } from "../parts/badge.tsx";
import { Segments } from "../parts/fields.tsx";
import { Inline, PageHeader } from "../parts/layout.tsx";
import { Empty, Loaded } from "../parts/states.tsx";
import { ChangeDialog, type Editing } from "../release/change-dialog.tsx";
import { ACTIONS, type Action } from "../release/changes.ts";
import { Releases } from "./releases.tsx";
import styles from "./skill.module.css";
import { Steps } from "./steps.tsx";
import { TryIt } from "./try-it.tsx";
import { Versions } from "./versions.tsx";

const TABS = [
  ["release", "Release"],
  ["steps", "Steps"],
  ["versions", "Versions"],
  ["try", "Try it"],
] as const;

const ADDRESS = {
  name: parseAsString.withDefault(""),
  tab: parseAsStringLiteral(TABS.map(([tab]) => tab)).withDefault("release"),
};

const isPlaybook = ({ manifest }: VersionDetail) => (manifest.execution as JsonObject).runtime === "playbook";

export function SkillPage() {
  const [{ name, tab: wanted }, set] = useQueryStates(ADDRESS, { history: "push" });
  const [editing, setEditing] = useState<Editing>();
  const query = useQuery({ ...queries.skill(name), enabled: name !== "" });
  const playbooks = (query.data?.versions ?? []).filter(isPlaybook).map(({ version }) => version);
  const [mayView, mayTry] = [useRight("view"), useRight("admin")];
  const tabs = TABS.filter(([each]) => (each === "steps" ? playbooks.length > 0 : each !== "try" || mayTry));
  const tab = wanted === "try" && !mayTry ? "release" : wanted;

  if (name === "" || statusOf(query.error) === 404) {
    return (
      <Empty icon={SearchX} title="There is no such skill">
        Find it among <Link href={links.matrix()}>all the skills</Link>.
      </Empty>
    );
  }
  return (
    <Loaded query={query}>
      {(skill) => (
        <>
          <Header skill={skill} onEdit={setEditing} />
          <div className={styles.tabs}>
            <Segments label="Show" value={tab} options={tabs} onChange={(tab) => set({ tab })} />
            <Link href={links.charts({ skill: name, by: "version" })}>Charts</Link>
            {mayView && <Link href={links.traces({ skill: name })}>Traces</Link>}
            {mayView && playbooks.length > 0 && <Link href={links.runs({ skill: name })}>Runs</Link>}
            <Link href={links.audit({ skill: name })}>Audit log</Link>
          </div>
          {tab === "release" && <Releases skill={skill} onEdit={setEditing} />}
          {tab === "steps" && <Steps key={name} name={name} versions={playbooks} />}
          {tab === "versions" && <Versions skill={skill} />}
          {tab === "try" && <TryIt skill={skill} />}
          {editing && <ChangeDialog {...editing} onClose={() => setEditing(undefined)} />}
        </>
      )}
    </Loaded>
  );
}

function Header({ skill, onEdit }: { skill: SkillResponse; onEdit(editing: Editing): void }) {
  const mayRelease = useRight("release");
  const off = skill.platforms.default?.disabled;
  const actions: Action[] = skill.retired ? ["restore"] : [off ? "enable" : "disable", "retire"];
  return (
    <PageHeader
      title={
        <Inline>
          {skill.name}
          {skill.retired ? <Badge>Retired</Badge> : off && <Badge tone="danger">Disabled</Badge>}
        </Inline>
      }
      lead={skill.title === skill.name ? skill.description : `${skill.title}. ${skill.description}`}
      actions={
        mayRelease &&
        actions.map((action) => (
          <Button key={action} onClick={() => onEdit({ skill, platform: "default", action })}>
            {ACTIONS[action].label}
            {(action === "disable" || action === "enable") && " everywhere"}
          </Button>
        ))
      }
    />
  );
}
