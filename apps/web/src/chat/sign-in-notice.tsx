import type { SignInFailure } from "@skillway/server";
import { X } from "lucide-react";
import { useState, useSyncExternalStore } from "react";
import { Button } from "../ui/button.tsx";
import { Notice } from "../ui/notice.tsx";

const REASONS: Record<SignInFailure, string> = {
  "already-used-or-expired":
    "That sign-in link has already been used, or has expired. Skillway prints a new one each time it starts.",
  "not-completed": "The sign-in wasn’t completed. Please try again.",
  "provider-unreachable": "Your company’s sign-in service can’t be reached. Please try again later.",
};

const never = () => () => {};
function reasonInAddress(): string | undefined {
  const given = new URLSearchParams(location.search).get("sign-in");
  return Object.entries(REASONS).find(([failure]) => failure === given)?.[1];
}

/** Shown after a sign-in that didn't work has led here. */
export function SignInNotice() {
  const reason = useSyncExternalStore(never, reasonInAddress, () => undefined);
  const [dismissed, setDismissed] = useState(false);
  if (!reason || dismissed) return null;

  function dismiss() {
    history.replaceState(null, "", location.pathname);
    setDismissed(true);
  }

  return (
    <Notice
      action={
        <Button look="quiet" round aria-label="Dismiss" onClick={dismiss}>
          <X />
        </Button>
      }
    >
      {reason}
    </Notice>
  );
}
