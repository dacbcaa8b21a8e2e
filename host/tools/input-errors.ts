import type * as z from 'zod';

/** One sentence for each fault in settings or tool arguments, naming the key and what is allowed. */
export function explainIssues(
  error: z.ZodError,
  schema: z.ZodObject,
  lineOf?: (path: PropertyKey[]) => number,
): string {
  const sentences = error.issues.map((issue) => {
    const path = issue.code === 'unrecognized_keys' ? [...issue.path, issue.keys[0] ?? ''] : issue.path;
    return `${explain(issue, schema)}${lineOf ? ` (line ${lineOf(path)})` : ''}.`;
  });
  return sentences.join(' ');
}

function explain(issue: z.core.$ZodIssue, schema: z.ZodObject): string {
  const key = issue.path.join('.');
  switch (issue.code) {
    case 'unrecognized_keys': {
      const unknown = issue.keys.map((name) => (key ? `${key}.${name}` : name)).join(', ');
      const known = Object.keys(schema.shape);
      if (key) return `${unknown} is not known`;
      return `${unknown} is not known; ${known.length > 0 ? `the keys are ${known.join(', ')}` : 'there are no keys'}`;
    }
    case 'invalid_value':
      return `${key} must be one of ${issue.values.map((value) => JSON.stringify(value)).join(', ')}`;
    case 'invalid_type':
      if (issue.input === undefined) return `${key} is required`;
      if (issue.expected === 'string' && typeof issue.input === 'number') return `${key} must be in quotes`;
      return `${key || 'The input'} must be ${issue.expected === 'boolean' ? 'true or false' : `of type ${issue.expected}`}`;
    default:
      return `${key ? `${key}: ` : ''}${issue.message}`;
  }
}
