/** One thing that `skillway doctor` found. Unless it is `ok`, the message says how to mend it. */
export interface Diagnosis {
  /** With a `warning` Skillway works, but less well than it could. */
  status: "ok" | "warning" | "failed";
  message: string;
}
