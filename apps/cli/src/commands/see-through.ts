import { type Engine, type Envelope, type ExecuteRequest, MINUTE, SECOND, sleep, systemClock } from "@skillway/core";

/** Waits until a call has ended or awaits approval. Once this process has gone, no server would do its work. */
export async function seeThrough(engine: Engine, request: ExecuteRequest & { requestId: string }): Promise<Envelope> {
  for (;;) {
    const envelope = await engine.execute({ ...request, patience: MINUTE });
    if (envelope.status !== "pending" || envelope.approvals) return envelope;
    await sleep(systemClock, SECOND);
  }
}
