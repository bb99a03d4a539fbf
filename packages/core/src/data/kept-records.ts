import { PLATFORMS } from "../platform.ts";

/** The records that have no lifetime, by what their keys start with. An export holds these and no others. */
export const KEPT_RECORDS = {
  /** Who is who, and how to reach them: the directory's, and each adapter's under its platform's name. */
  links: ["contact:", "link:", "linked:", ...PLATFORMS.map((platform) => `${platform}:`)],
  state: ["state:"],
  secrets: ["secret:"],
};
