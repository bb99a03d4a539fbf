export { SkillPage as default } from "../../../admin/skill/skill-page.tsx";

export const metadata = { title: "Skill" };
