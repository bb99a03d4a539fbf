import type { Right } from "@skillway/server";
import { Lock } from "lucide-react";
import { usePathname, useRouter } from "next/navigation";
import { type ReactNode, useEffect } from "react";
import { links } from "../links.ts";
import { PageHeader } from "../parts/layout.tsx";
import { Empty } from "../parts/states.tsx";
import { pageAt, pagesFor } from "./pages.ts";

/** The page, or what it would take to see it. The console's own address leads to the first page that one may see. */
export function Permitted({ rights, children }: { rights: Right[]; children: ReactNode }) {
  const [path, router] = [usePathname().replace(/\/$/, ""), useRouter()];
  const [page, open] = [pageAt(path), pagesFor(rights)];
  const isOpen = !page || open.includes(page);
  const home = !isOpen && path === links.matrix() ? open[0]?.paths[0] : undefined;
  useEffect(() => {
    if (home) router.replace(home);
  }, [home, router]);

  if (isOpen) return children;
  if (home) return null;
  return (
    <>
      <PageHeader title={page.label} lead="You can't open this page." />
      <Empty icon={Lock} title="It takes another permission">
        Ask an admin for {page.openTo.map((right) => `skillway:${right}`).join(" or ")}.
      </Empty>
    </>
  );
}
