import { X } from "lucide-react";
import { useState, useSyncExternalStore } from "react";
import { Button } from "../ui/button.tsx";
import { Notice } from "../ui/notice.tsx";

const never = () => () => {};
const linkFailed = () => new URLSearchParams(location.search).has("sign-in");

/** Shown after a sign-in link that didn't work has led here. */
export function SignInNotice() {
  const failed = useSyncExternalStore(never, linkFailed, () => false);
  const [dismissed, setDismissed] = useState(false);
  if (!failed || dismissed) return null;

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
      That sign-in link has already been used, or has expired. Skillway prints a new one each time it starts.
    </Notice>
  );
}
