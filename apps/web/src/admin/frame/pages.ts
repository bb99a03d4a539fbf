import type { Right } from "@skillway/server";
import {
  CalendarClock,
  ChartLine,
  FlaskConical,
  Grid3x3,
  type LucideIcon,
  MessageCircleQuestion,
  ScrollText,
  Stamp,
  Waypoints,
  Workflow,
} from "lucide-react";
import { links } from "../links.ts";

interface ConsolePage {
  label: string;
  icon: LucideIcon;
  paths: [string, ...string[]];
  /** Any one of these is enough. */
  openTo: Right[];
}

/** The navigation. A new page needs a line here, an entry in links.ts and a folder under app/admin. */
const PAGES: ConsolePage[] = [
  { label: "Skills", icon: Grid3x3, paths: [links.matrix(), links.skill()], openTo: ["view", "release"] },
  { label: "Charts", icon: ChartLine, paths: [links.charts()], openTo: ["view", "release"] },
  { label: "Traces", icon: Waypoints, paths: [links.traces()], openTo: ["view"] },
  { label: "Runs", icon: Workflow, paths: [links.runs()], openTo: ["view"] },
  { label: "Triggers", icon: CalendarClock, paths: [links.triggers()], openTo: ["view"] },
  { label: "Approvals", icon: Stamp, paths: [links.approvals()], openTo: ["approve"] },
  { label: "Uncovered", icon: MessageCircleQuestion, paths: [links.uncovered()], openTo: ["view"] },
  { label: "Audit log", icon: ScrollText, paths: [links.audit()], openTo: ["view", "release"] },
  { label: "Playground", icon: FlaskConical, paths: [links.playground()], openTo: ["admin"] },
];

export const pagesFor = (rights: Right[]) => PAGES.filter(({ openTo }) => openTo.some((each) => rights.includes(each)));

export const pageAt = (path: string) => PAGES.find(({ paths }) => paths.includes(path.replace(/\/$/, "")));
