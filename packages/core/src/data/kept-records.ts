/**
 * What a record with no lifetime is, by its key. `links` say who is who and how to reach them: the directory's
 * records, and whatever an adapter keeps.
 */
export function kindOfRecord(key: string): "links" | "state" | "secrets" | "connections" {
  if (key.startsWith("connection:")) return "connections";
  if (key.startsWith("state:")) return "state";
  return key.startsWith("secret:") ? "secrets" : "links";
}

export function isReceipt(key: string): boolean {
  return key.startsWith("request:");
}

/** Whether a record that expires keeps a call from being made twice, or belongs to a job, an open question or a button. */
export function guardsWork(key: string): boolean {
  return (
    isReceipt(key) ||
    /^(approval|ruling|job-[a-z-]+|notified|shown|posting|posting-thread|[^:]+:replaceable):/.test(key)
  );
}

/** A file, a part of its bytes, or a link to it. */
export function isOfFile(key: string): boolean {
  return /^file(-part|-link)?:/.test(key);
}
