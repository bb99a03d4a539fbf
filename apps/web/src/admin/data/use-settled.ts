import { useEffect, useState } from "react";

const PAUSE = 200;

/** Filters as they were at the last pause in typing, so that a search isn't sent for every key. */
export function useSettled<T extends object>(filters: T): T {
  const [settled, setSettled] = useState(filters);
  const text = JSON.stringify(filters);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(JSON.parse(text)), PAUSE);
    return () => clearTimeout(timer);
  }, [text]);
  return settled;
}
