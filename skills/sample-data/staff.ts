export type Department = "sales" | "engineering" | "marketing";

/** Made-up people. `limit` is the most that one expense claim of theirs may come to, in US dollars. */
export const STAFF = [
  { id: "E-01", name: "Ada Sample", department: "sales", limit: 800 },
  { id: "E-02", name: "Ben Sample", department: "sales", limit: 500 },
  { id: "E-03", name: "Cleo Sample", department: "sales", limit: 500 },
  { id: "E-04", name: "Dev Sample", department: "sales", limit: 300 },
  { id: "E-05", name: "Eli Sample", department: "sales", limit: 300 },
  { id: "E-06", name: "Fay Sample", department: "engineering", limit: 500 },
  { id: "E-07", name: "Gus Sample", department: "engineering", limit: 300 },
  { id: "E-08", name: "Hana Sample", department: "engineering", limit: 300 },
  { id: "E-09", name: "Ivo Sample", department: "marketing", limit: 500 },
  { id: "E-10", name: "Jun Sample", department: "marketing", limit: 300 },
] as const;

export type Employee = (typeof STAFF)[number];

export function staffOf(department: Department | undefined): Employee[] {
  return STAFF.filter((employee) => !department || employee.department === department);
}
