export { AuditPage as default } from "../../../admin/logs/audit-page.tsx";

export const metadata = { title: "Audit log" };
