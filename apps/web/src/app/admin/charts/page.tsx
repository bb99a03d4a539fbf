export { ChartsPage as default } from "../../../admin/charts/charts-page.tsx";

export const metadata = { title: "Charts" };
