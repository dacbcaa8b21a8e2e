/** Something that a page announced. The page script sends it at once, as the page may be gone by the next result. */
export interface PageAlert {
  text: string;
  /** The label of the field that it is about. */
  field?: string;
  /** Stands for the region that spoke, within its frame. */
  source: number;
  /** Only its figures differ from the last, again and again. It brings an alert up to date, and starts none. */
  ticks: boolean;
}

export const MAX_ALERT_LENGTH = 300;
