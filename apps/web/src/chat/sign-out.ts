import { ChatApi } from "./api.ts";
import { LocalShelf } from "./shelf.ts";
import { Tabs } from "./tabs.ts";

export const pageTabs = new Tabs("page");

/** Ends the cookie's sign-in, and leaves nothing of it in this browser's storage or its other tabs. */
export async function signOut(): Promise<void> {
  await new ChatApi().signOut();
  new LocalShelf().clear();
  pageTabs.tell(null);
}
