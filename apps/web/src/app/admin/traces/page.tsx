export { TracesPage as default } from "../../../admin/traces/traces-page.tsx";

export const metadata = { title: "Traces" };
