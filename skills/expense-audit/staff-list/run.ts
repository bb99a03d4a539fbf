import { type Department, staffOf } from "../../sample-data/staff.ts";

export default function run({ department }: { department?: Department }) {
  return { staff: staffOf(department), sample: true };
}
