// Credentials that nobody has told us of, known by where they stand.
import { replaceTokens } from './address-tokens.ts';
import { BLANK } from './secret-matcher.ts';

/** An address from its first parameter on, up to where a sentence, Markdown or HTML would go on. */
const PARAMETERS = /[?#;][^\s"'<>()`\\]+/g;

/** A member of a JSON or script object, and a field or meta element. */
const MEMBER = /(["']([\w.-]{1,60})["']\s*:\s*)("(?:[^"\\]|\\.)*"?|'[^']*'|\d+)/g;
const ELEMENT = /(\bname=["']([\w.-]{1,60})["'][^<>]{0,200}?\b(?:value|content)=)("[^"]*"|'[^']*')/g;

/** An echoed cookie or authorization header, and a JSON Web Token. */
const HEADER_NAME = /^((set-)?cookies?|(proxy-)?authorization)$/i;
const HEADER_LINE = /(?<=^(?:(?:set-)?cookie|(?:proxy-)?authorization): ).+/gim;
const BEARER = /(?<=\bBearer )[\w.~+/=-]{8,}|\beyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]*/g;

/** Blanks the token parameters of every address in the text. */
export function withoutTokens(text: string): string {
  return text.includes('=') ? text.replace(PARAMETERS, (part) => replaceTokens(part, () => BLANK)) : text;
}

/** For a server's answer, where a sign-in returns its tokens. */
export function withoutCredentials(body: string): string {
  const blankIfToken = (whole: string, start: string, name: string, value: string): string => {
    const parameter = `?${name}=${encodeURIComponent(value.replace(/^["']|["']$/g, '').toWellFormed())}`;
    // An address in a value loses only its own tokens, below.
    const isToken = !/^["']https?:/.test(value) && replaceTokens(parameter, () => '') !== parameter;
    return isToken || HEADER_NAME.test(name) ? `${start}"${BLANK}"` : whole;
  };
  const blanked = body.replace(MEMBER, blankIfToken).replace(ELEMENT, blankIfToken);
  // The body may itself be a list of parameters.
  return withoutTokens(`?${blanked.replace(HEADER_LINE, BLANK).replace(BEARER, BLANK)}`).slice(1);
}
