import type { Metadata } from "next";
import type { ReactNode } from "react";
import { Console } from "../../admin/frame/console.tsx";

export const metadata: Metadata = { title: { default: "Skills · Skillway", template: "%s · Skillway" } };

export default function ConsoleLayout({ children }: { children: ReactNode }) {
  return <Console>{children}</Console>;
}
