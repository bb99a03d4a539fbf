export { UncoveredPage as default } from "../../../admin/logs/uncovered-page.tsx";

export const metadata = { title: "Uncovered requests" };
