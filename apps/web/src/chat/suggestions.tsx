import type { Suggestion, Visit } from "@skillway/server";
import styles from "./suggestions.module.css";

export function Welcome({ visit }: { visit: Visit }) {
  return (
    <div className={styles.welcome}>
      <h2>What can I do for you?</h2>
      <p>
        Ask in your own words, or send <code>!help</code> to see every skill you can use.
        {visit.visitor.standing === "anonymous" && " You aren’t signed in, so only public skills are available."}
      </p>
    </div>
  );
}

export function Suggestions({ suggestions, onPick }: { suggestions: Suggestion[]; onPick(text: string): void }) {
  if (suggestions.length === 0) return null;
  return (
    <ul className={styles.suggestions} aria-label="Suggestions">
      {suggestions.map(({ title, text }) => (
        <li key={`${title} ${text}`}>
          <button type="button" onClick={() => onPick(text)}>
            <small>{title}</small> <span>{text}</span>
          </button>
        </li>
      ))}
    </ul>
  );
}
