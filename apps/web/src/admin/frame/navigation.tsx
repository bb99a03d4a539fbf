import type { Access } from "@skillway/server";
import { LogOut } from "lucide-react";
import Link from "next/link";
import { usePathname } from "next/navigation";
import { Button } from "../../ui/button.tsx";
import { Logo } from "../../ui/logo.tsx";
import styles from "./navigation.module.css";
import { pageAt, pagesFor } from "./pages.ts";
import { useSignOut } from "./use-sign-out.ts";

const reveal = (link: HTMLElement | null) => {
  link?.scrollIntoView({ inline: "center", block: "nearest" });
};

export function Navigation({ name, by, rights }: Extract<Access, { admitted: true }>) {
  const here = pageAt(usePathname());
  const signOut = useSignOut(by);

  return (
    <header className={styles.navigation}>
      <p className={styles.brand}>
        <Logo size={24} /> Skillway
      </p>
      <nav aria-label="Console">
        {pagesFor(rights).map(({ label, icon: Icon, paths }) => {
          const current = label === here?.label;
          return (
            <Link key={label} href={paths[0]} aria-current={current && "page"} ref={current ? reveal : null}>
              <Icon /> {label}
            </Link>
          );
        })}
      </nav>
      <div className={styles.admin}>
        {signOut.error ? <span role="alert">Couldn't sign out</span> : <span title={name}>{name}</span>}
        <Button look="quiet" round aria-label="Sign out" title="Sign out" onClick={() => signOut.mutate()}>
          <LogOut />
        </Button>
      </div>
    </header>
  );
}
