/** The table's size when the caller names none: about 1,800 tokens. */
export const DEFAULT_MAX_CHARS = 6000;

/** Below this the header lines leave no room for rows. */
export const MIN_MAX_CHARS = 500;

/** Well past what a model reads with care in one turn. */
export const MAX_MAX_CHARS = 200_000;

/** Text typed in one step: a long article. */
export const MAX_TEXT_LENGTH = 200_000;

/** Steps in one call: the longest real form, twice over. */
export const MAX_STEPS = 100;

/** A person's pointer and key events in one request of a panel. */
export const MAX_USER_INPUTS = 1000;

/** Files travel as base64 in one extension message, which Chrome caps at 64 MiB. */
export const MAX_UPLOAD_BYTES = 40 * 1024 * 1024;

/** Frames read for one table. Those past it are counted in a note. */
export const MAX_FRAMES = 60;

/** How long `WAIT` looks for its text. */
export const WAIT_LIMIT_MS = 10_000;

/** The longest `WAIT`, which leaves a call inside the minute that MCP clients allow. */
export const MAX_WAIT_SECONDS = 50;

/** How long a step waits for what it started, once any navigation has brought its first byte. */
export const SETTLE_MS = 3000;
