export { PlaygroundPage as default } from "../../../admin/playground/playground-page.tsx";

export const metadata = { title: "Playground" };
