type Params = Record<string, string | null | undefined>;

function page(path: string) {
  return (params: Params = {}) => {
    const search = new URLSearchParams(
      Object.entries(params).flatMap(([name, value]) => (value ? [[name, value]] : [])),
    );
    return search.size > 0 ? `${path}?${search}` : path;
  };
}

/** A static export has no page per skill or trace, so what a page shows is all in its query. */
export const links = {
  matrix: page("/admin"),
  skill: page("/admin/skill"),
  charts: page("/admin/charts"),
  traces: page("/admin/traces"),
  runs: page("/admin/runs"),
  triggers: page("/admin/triggers"),
  approvals: page("/admin/approvals"),
  uncovered: page("/admin/uncovered"),
  audit: page("/admin/audit"),
  playground: page("/admin/playground"),
};
