"use client";

import { RotateCcw } from "lucide-react";
import { Button } from "../../ui/button.tsx";
import { Callout } from "../parts/callout.tsx";
import { Controls } from "../parts/fields.tsx";
import { PageHeader } from "../parts/layout.tsx";
import { useActing } from "./acting.tsx";
import { Conversation } from "./conversation.tsx";
import { useChat } from "./use-chat.ts";

export function PlaygroundPage() {
  const { acting, controls } = useActing();
  const chat = useChat(acting);
  return (
    <>
      <PageHeader
        title="Playground"
        lead="Chat as any role, on any platform's versions, and see why each turn went as it did."
      />
      <Callout tone="warning">
        <strong>Skills really run here, writes included.</strong> Each turn is traced under your name.
      </Callout>
      <Controls>
        {controls}
        <Button onClick={chat.startOver}>
          <RotateCcw /> Start over
        </Button>
      </Controls>
      <Conversation key={chat.conversation} acting={acting} chat={chat} />
    </>
  );
}
