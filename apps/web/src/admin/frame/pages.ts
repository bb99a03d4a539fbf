import {
  CalendarClock,
  ChartLine,
  FlaskConical,
  Grid3x3,
  MessageCircleQuestion,
  ScrollText,
  Stamp,
  Waypoints,
  Workflow,
} from "lucide-react";
import { links } from "../links.ts";

/** The navigation. A new page needs a line here, an entry in links.ts and a folder under app/admin. */
export const PAGES = [
  { label: "Skills", icon: Grid3x3, paths: [links.matrix(), links.skill()] },
  { label: "Charts", icon: ChartLine, paths: [links.charts()] },
  { label: "Traces", icon: Waypoints, paths: [links.traces()] },
  { label: "Runs", icon: Workflow, paths: [links.runs()] },
  { label: "Triggers", icon: CalendarClock, paths: [links.triggers()] },
  { label: "Approvals", icon: Stamp, paths: [links.approvals()] },
  { label: "Uncovered", icon: MessageCircleQuestion, paths: [links.uncovered()] },
  { label: "Audit log", icon: ScrollText, paths: [links.audit()] },
  { label: "Playground", icon: FlaskConical, paths: [links.playground()] },
] as const;
