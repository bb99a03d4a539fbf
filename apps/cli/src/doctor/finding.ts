import { messageOf } from "@skillway/core";
import type { Diagnosis } from "@skillway/core/adapter-kit";

export const ok = (message: string): Diagnosis => ({ status: "ok", message });
export const warning = (message: string): Diagnosis => ({ status: "warning", message });
export const failed = (message: string): Diagnosis => ({ status: "failed", message });

/** What a check found, or why it broke off. Skillway's errors say how to mend their cause. */
export async function attempt(check: () => Diagnosis[] | Promise<Diagnosis[]>): Promise<Diagnosis[]> {
  try {
    return await check();
  } catch (error) {
    return [failed(messageOf(error))];
  }
}
