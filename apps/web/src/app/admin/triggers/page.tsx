export { TriggersPage as default } from "../../../admin/triggers/triggers-page.tsx";

export const metadata = { title: "Triggers" };
