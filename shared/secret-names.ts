// The words by which a field or a prompt asks for a secret.

const SECRET_WORDS = new RegExp(
  [
    String.raw`pass ?(word|wd|code|phrase)|passwort|kennwort|mot de passe|contraseña|senha|пароль`,
    String.raw`\b(pwd|cv[vc]|csc|t?otp|2 ?fa|mfa)\b|\bpin( (number|no))?\W*$`,
    String.raw`(card|\bcc) ?(number|num|no|code)\b|\b(credit|debit) ?card\W*$`,
    String.raw`kartennummer|prüfnummer|numéro de (la )?carte|cryptogramme|número de (la )?tarjeta|número do cartão`,
    String.raw`\b(security|verification|authenticat\w+|auth|sms|one.?time|two.?factor|\d.digit) ?code\b`,
    '密码|密碼|验证码|驗證碼|卡号|卡號|安全码|パスワード|カード番号|비밀번호',
    // Keys and tokens, but not the name or lifetime of one, nor a token that is a coin or a model's unit.
    String.raw`\b((api|secret|private|access) ?key|(api|access|auth|bearer|refresh) ?token)\b(?!\W*(name|label|id|desc|expir|type|scope))`,
    String.raw`(?<!\b(select|choose|max|per|page|from|to)( an?)? )\b(token|secret)\W*$`,
    String.raw`(密钥|密鑰|金鑰|令牌|API ?キー|トークン)(?!名)`,
  ].join('|'),
  'i',
);

/** About secrets, and asking for none. */
const ABOUT_SECRETS = /\b(search|hint|reminder|question|policy)\b/i;

/** Whether text speaks of a secret at all, as the heading over the boxes of a code does. */
export function mentionsSecret(text: string): boolean {
  return SECRET_WORDS.test(text);
}

/** Whether a label, a name or a prompt's message asks for a secret. */
export function asksForSecret(text: string): boolean {
  return mentionsSecret(text) && !ABOUT_SECRETS.test(text);
}
