export { RunsPage as default } from "../../../admin/runs/runs-page.tsx";

export const metadata = { title: "Runs" };
