import type { CanaryReport, ShadowReport, SkillResponse } from "@skillway/server";
import Link from "next/link";
import { Button } from "../../ui/button.tsx";
import { useRight } from "../frame/rights.ts";
import { links } from "../links.ts";
import { Matrix } from "../matrix/matrix.tsx";
import { Callout } from "../parts/callout.tsx";
import { Section } from "../parts/layout.tsx";
import type { Editing } from "../release/change-dialog.tsx";
import { ACTIONS, type Action } from "../release/changes.ts";
import { isNews, WithdrawalStory } from "../release/withdrawal.tsx";
import styles from "./skill.module.css";
import { Canary, Shadow } from "./trials.tsx";

export function Releases({ skill, onEdit }: { skill: SkillResponse; onEdit(editing: Editing): void }) {
  const { name, canaries, shadows, withdrawals, dependents } = skill;
  const news = withdrawals.filter(isNews);
  const earlier = withdrawals.filter((each) => !news.includes(each));
  const [mayRelease, mayView] = [useRight("release"), useRight("view")];
  const buttons = (trial: CanaryReport | ShadowReport, actions: Action[]) =>
    mayRelease &&
    actions.map((action) => (
      <Button key={action} onClick={() => onEdit({ skill, platform: trial.platform, action, trial })}>
        {action === "canary" && "percent" in trial ? "Change share" : ACTIONS[action].label}
      </Button>
    ));

  return (
    <>
      {news.map((withdrawal) => (
        <Callout key={`${withdrawal.platform} ${withdrawal.at}`} tone="warning">
          <WithdrawalStory {...withdrawal} />{" "}
          {mayView && <Link href={links.traces({ skill: name, outcome: "failed" })}>See the failed calls</Link>}
        </Callout>
      ))}
      <Section
        title="Platforms"
        lead={mayRelease && "Select one to pin it, try a canary or a shadow, promote, roll back or disable."}
      >
        <Matrix unnamed platforms={Object.keys(skill.platforms)} skills={[skill]} onEdit={onEdit} />
      </Section>
      {canaries.map((canary) => (
        <Canary key={canary.platform} {...canary} actions={buttons(canary, ["canary", "promote", "rollback"])} />
      ))}
      {shadows.map((shadow) => (
        <Shadow key={shadow.platform} {...shadow} actions={buttons(shadow, ["canary", "promote", "stop-shadow"])} />
      ))}
      {earlier.length > 0 && (
        <Section title="Rollbacks">
          <ul className={styles.lines}>
            {earlier.map((withdrawal) => (
              <li key={`${withdrawal.platform} ${withdrawal.at}`}>
                <WithdrawalStory {...withdrawal} />
              </li>
            ))}
          </ul>
        </Section>
      )}
      {dependents.length > 0 && (
        <Section title="Needed by">
          <ul className={styles.lines}>
            {dependents.map(({ skill, version, range }) => (
              <li key={`${skill} ${version}`}>
                <Link href={links.skill({ name: skill })}>{skill}</Link> {version} needs <code>{range}</code>
              </li>
            ))}
          </ul>
        </Section>
      )}
    </>
  );
}
