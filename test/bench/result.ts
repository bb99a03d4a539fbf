/** A figure, or its ratio to the one it is held against, with the bound that it should keep. */
export interface Result {
  measure: string;
  unit: string;
  value: number;
  against?: [name: string, value: number];
  bound?: { atMost: number } | { atLeast: number };
}
