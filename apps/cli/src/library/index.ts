// What `import … from "skillway"` gives. Each name here is a promise to users: see CONTRIBUTING.md.
export {
  type Account,
  type Adapter,
  type Address,
  type Attachment,
  type Caller,
  type Capabilities,
  type Clock,
  DeliveryError,
  type Destination,
  type Draft,
  type Envelope,
  type ErrorCode,
  type ExecuteRequest,
  type IdentityLookUp,
  type Inbox,
  type Incoming,
  type Logger,
  type Outgoing,
  SkillwayError,
  type StoredFile,
} from "@skillway/core";
export { type AdapterParts, fetchWithin } from "@skillway/core/adapter-kit";
export { Network } from "@skillway/core/network";
export * from "./create-skillway.ts";
