/**
 * What a record with no lifetime is, by its key. `links` say who is who and how to reach them: the directory's
 * records, and whatever an adapter keeps.
 */
export function kindOfRecord(key: string): "links" | "state" | "secrets" {
  if (key.startsWith("state:")) return "state";
  return key.startsWith("secret:") ? "secrets" : "links";
}
