export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

const KB = 1024;
export const MB = 1024 * KB;

/** Past a limit the answer is a quick, clear refusal. Rates are settings: see `Settings.limits`. */
export const LIMITS = {
  messageCharacters: 40_000,
  anonymousCharacters: 4000,
  requestsInMessage: 5,
  /** The rest of a longer reply comes on request. */
  replyRows: 50,
  replyMessages: 5,
  bodyBytes: MB,
  outputBytes: MB,
  fileBytes: 20 * MB,
  /** In one message, or attached by one call. */
  files: 10,
  /** What one person may send in a day of chat. */
  dailyFileBytes: 500 * MB,
  jsonDepth: 64,
  manifestBytes: 256 * KB,
  bundleBytes: 20 * MB,
  /** Of one person, and the least time between two runs of one. */
  schedules: 20,
  scheduleMinutes: 5,
  /** For one knowledge skill. Its bundle also holds each passage's place, and so may be twice its text. */
  documents: 5000,
  documentTextBytes: 50 * MB,
  skills: 10_000,
  /** For each platform, in each process. */
  concurrentTurns: 128,
  skillProcesses: 32,
  playbookSteps: 100,
  foreachItems: 1000,
  /** All the outputs of one run. */
  journalBytes: 10 * MB,
} as const;

/** How long things last. */
export const LIFETIMES = {
  lookUp: 5 * MINUTE,
  confirmation: 10 * MINUTE,
  dialogue: 30 * MINUTE,
  approval: 24 * HOUR,
  deduplication: 48 * HOUR,
  file: 7 * DAY,
  /** The buttons under a result. */
  posting: 7 * DAY,
  fileLink: 24 * HOUR,
  session: 7 * DAY,
  trace: 30 * DAY,
} as const;
