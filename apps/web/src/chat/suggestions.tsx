import type { Suggestion, Visit } from "@skillway/server";
import { WORDS } from "../ui/words.ts";
import styles from "./suggestions.module.css";

export function Welcome({ visit }: { visit: Visit }) {
  return (
    <div className={styles.welcome}>
      <h2>{WORDS.welcome}</h2>
      <p>
        {WORDS.hint[0]}
        <code>!help</code>
        {WORDS.hint[1]}
        {visit.visitor.standing === "anonymous" && WORDS.onlyPublic}
      </p>
    </div>
  );
}

export function Suggestions({ suggestions, onPick }: { suggestions: Suggestion[]; onPick(text: string): void }) {
  if (suggestions.length === 0) return null;
  return (
    <ul className={styles.suggestions} aria-label={WORDS.suggestions}>
      {suggestions.map(({ title, message }) => (
        <li key={`${title} ${message}`}>
          <button type="button" onClick={() => onPick(message)}>
            <small>{title}</small> <span>{message}</span>
          </button>
        </li>
      ))}
    </ul>
  );
}
