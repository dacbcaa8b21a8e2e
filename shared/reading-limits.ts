// Apart from the schemas of reading.ts, so that the page script does not carry zod.

/** Rows given of one table. */
export const MAX_ROWS = 100_000;

/** A PDF is held in the tab's memory while it is read. */
export const MAX_PDF_BYTES = 100 * 1024 * 1024;
