import { useMutation } from "@tanstack/react-query";
import { useEffect } from "react";
import { pageTabs, signOut as signOutOfChat } from "../../chat/sign-out.ts";
import { Tabs } from "../../chat/tabs.ts";
import { request } from "../data/request.ts";

const consoleTabs = new Tabs("console");

/** Nothing that was read may stay in the page's memory. */
const forget = () => location.reload();

/** Signs out of every tab. A person's sign-in is also the chat page's, so it may end there too. */
export function useSignOut(by: "token" | "permission") {
  const tabs = by === "token" ? consoleTabs : pageTabs;
  useEffect(() => tabs.listen((visitor) => visitor === null && forget()), [tabs]);
  return useMutation({
    async mutationFn() {
      await request("/console/sign-out", { method: "POST" });
      if (by === "permission") await signOutOfChat();
      else consoleTabs.tell(null);
    },
    onSuccess: forget,
  });
}
