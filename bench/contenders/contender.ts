import type { ContenderName } from '../figures/results.ts';

export interface Field {
  ref: string;
  label: string;
  text: string;
}

/**
 * A tool, driven in its fastest documented way. Each method returns all the text that a model would get back, and
 * rejects if the tool reports an error. A peer's "table" is its snapshot.
 */
export interface Contender {
  readonly name: ContenderName;
  /** Navigates, and takes no table unless the tool always does. */
  open(url: string): Promise<string>;
  openWithTable(url: string): Promise<string>;
  table(): Promise<string>;
  /** The tool's name for the first control in the table with this role and a label that starts so. */
  refOf(table: string, role: string, label: string): string;
  clickWithTable(ref: string): Promise<string>;
  /** One call, with no table unless the tool always gives one. */
  fill(fields: Field[]): Promise<string>;
  fillWithTable(fields: Field[]): Promise<string>;
  /** Locates text anywhere on the page. */
  find?(text: string): Promise<string>;
  /** Opens a page and reads all its text from a snapshot. */
  readWhole?(url: string): Promise<string>;
  /** Opens a page and reads the definition of a word through the tool's own search. */
  lookUp?(url: string, word: string): Promise<string>;
  /** The name, description and input schema of each MCP tool, as JSON. */
  schemas(): Promise<string>;
  /** The process that stays between calls. */
  pid(): number;
  close(): Promise<void>;
}

/** The first group of `ref`, in the first line that holds `text`. */
export function refInLine(table: string, text: string, ref: RegExp): string {
  const line = table.split('\n').find((each) => each.includes(text) && ref.test(each));
  const found = ref.exec(line ?? '')?.[1];
  if (!found) throw new Error(`No control matches ${text} in:\n${table.slice(0, 2000)}`);
  return found;
}
