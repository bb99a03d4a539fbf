import { Standalone } from "../chat/standalone.tsx";

export default function ChatPage() {
  return <Standalone />;
}
