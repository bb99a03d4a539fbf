/** What people say when they say little else. Each is a pattern's source, for a message in lower case. */
export interface ShortAnswers {
  /** Agrees to a question, and with none open only acknowledges. */
  ok: string;
  yes: string;
  /** Too faint for a yes: it may be about the answer that came before the question. */
  noted: string;
  no: string;
  cancel: string;
  help: string;
  thanks: string;
  /** Adds nothing to a yes or a no. */
  courtesy: string;
  /** May open any of them. */
  interjection: string;
  /** Stands for the pending request, as in "yes, book it". */
  object: string;
  /** Stands for the message that is replied to, as in "ack this". */
  pointer: string;
  /** Asks how work that is under way is doing. */
  status: string;
  /** Asks for the rest of a reply that was cut. */
  more: string;
  /** Asks for the last table as a file. */
  file: string;
  /** Not a whole message, but the part of a request that asks for its table as a file, in any case. */
  fileInRequest: string;
  /** Asks to be passed to a person. */
  askForPerson: string;
}

export type ShortAnswer = "noted" | "ok" | "yes" | "no" | "cancel" | "help" | "thanks";
