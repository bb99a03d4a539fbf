/** The mean of marks from 0 to 1, in percent to one decimal. Null when there are none. */
export function percent(marks: readonly (boolean | number)[]): number | null {
  if (marks.length === 0) return null;
  return Math.round((1000 * marks.reduce<number>((sum, mark) => sum + Number(mark), 0)) / marks.length) / 10;
}
