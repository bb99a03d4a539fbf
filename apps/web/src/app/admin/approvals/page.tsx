export { ApprovalsPage as default } from "../../../admin/approvals/approvals-page.tsx";

export const metadata = { title: "Approvals" };
