import { CUSTOMERS } from "../sample-data/customers.ts";

export default function run() {
  return { customers: CUSTOMERS, sample: true };
}
