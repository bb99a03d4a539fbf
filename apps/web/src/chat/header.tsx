import type { Visit } from "@skillway/server";
import { CircleUserRound, LogOut, RotateCcw } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "../ui/button.tsx";
import { Logo } from "../ui/logo.tsx";
import styles from "./header.module.css";

export function Header({ children }: { children?: ReactNode }) {
  return (
    <header className={styles.header}>
      <Logo size={24} />
      <h1>Skillway</h1>
      {children}
    </header>
  );
}

interface VisitorControlsProps {
  visitor: Visit["visitor"];
  /** Undefined while there is nothing to start over from. */
  onStartOver: (() => void) | undefined;
  onSignOut(): void;
}

export function VisitorControls({ visitor, onStartOver, onSignOut }: VisitorControlsProps) {
  const signedIn = visitor.standing !== "anonymous";
  return (
    <>
      {onStartOver && (
        <Button look="quiet" title="Start over" onClick={onStartOver}>
          <RotateCcw />
          <span className={styles.label}>Start over</span>
        </Button>
      )}
      <p className={styles.visitor} data-signed-in={signedIn}>
        <CircleUserRound />
        {signedIn && <span className="visually-hidden">Signed in as </span>}
        <span className={styles.name}>{signedIn ? (visitor.name ?? visitor.id) : "Not signed in"}</span>
      </p>
      {signedIn && (
        <Button look="quiet" round aria-label="Sign out" title="Sign out" onClick={onSignOut}>
          <LogOut />
        </Button>
      )}
    </>
  );
}
