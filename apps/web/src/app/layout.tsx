import "@fontsource-variable/inter";
import "../styles/tokens.css";
import "../styles/base.css";
import type { Metadata, Viewport } from "next";
import type { ReactNode } from "react";

export const metadata: Metadata = { title: "Skillway", robots: { index: false } };

// The on-screen keyboard shrinks the page rather than covering the composer.
export const viewport: Viewport = { interactiveWidget: "resizes-content", colorScheme: "light dark" };

export default function Layout({ children }: { children: ReactNode }) {
  return (
    <html lang="en">
      <body>
        <noscript>Skillway needs JavaScript.</noscript>
        {children}
      </body>
    </html>
  );
}
