// The parameters of an address that let whoever holds them in.

/** In the query, the fragment, or the path as Java servers write it (`;jsessionid=`). */
const PARAMETER = /(?<=[?&#;])([^?&#;=/]+)=((?<=;\w+=)[^&#;?]+|[^&#;]+)/g;

const TOKEN_NAME =
  /(token|secret|pass ?(word|wd|code)|signature|credentials?|(api|access|private|auth) ?key|sess(ion)? ?id|\b(pwd|sig|jwt|otp|cv[vc]))$/;

/** These only say where a list goes on. */
const CURSOR_NAME = /\b(page|next|continuation|pagination) ?token$/;

/** `code=US` and `key=price` are no tokens, so these count only with a value that looks like one. */
const VAGUE_NAME = /\b(key|code|auth|authorization|session|sid|ticket)$/;
const RANDOM = /^(?=.*\d)(?=.*[a-z])\S{16,}$/i;

/** The address with each token's value replaced by what `textFor` gives for its parameter. */
export function replaceTokens(url: string, textFor: (name: string, value: string) => string): string {
  return url.replace(PARAMETER, (whole, name: string, value: string) =>
    isToken(name, value) ? `${name}=${textFor(name, value)}` : whole,
  );
}

function isToken(name: string, value: string): boolean {
  const words = decoded(name)
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .replace(/[\W_]+/g, ' ')
    .trim()
    .toLowerCase();
  if (TOKEN_NAME.test(words)) return !CURSOR_NAME.test(words);
  if (VAGUE_NAME.test(words) && RANDOM.test(value)) return true;
  // The address to return to after signing in may have tokens of its own.
  const inner = decoded(value);
  return replaceTokens(inner, () => '') !== inner;
}

function decoded(text: string): string {
  return new URLSearchParams(`v=${text}`).get('v') ?? text;
}
