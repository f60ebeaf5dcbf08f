import type { NameList } from "./names.js";

/** A long list of numbers of which only slices are asked for, so that the rest can stay on disk. A typed array is one. */
export interface Column<Values> {
  readonly length: number;
  subarray(start: number, end: number): Values;
}

/** A part of an index as a reader sees it. The same part in memory will do in its place. */
export type Stored<Part> = Part extends ArrayBufferView | unknown[] | string | number | boolean | undefined
  ? Part
  : {
      [Key in keyof Part]: Key extends "names"
        ? NameList
        : Key extends "values" | "columns"
          ? Column<Part[Key]>
          : Stored<Part[Key]>;
    };

/** Applies `convert` to each member of a plain object. Any other value stays as it is. */
export function mapMembers(value: unknown, convert: (member: unknown, key: string) => unknown): unknown {
  if (value?.constructor !== Object) return value;
  return Object.fromEntries(Object.entries(value as object).map(([key, member]) => [key, convert(member, key)]));
}
