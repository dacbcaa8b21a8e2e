import { Ajv } from 'ajv';
import { fullFormats } from 'ajv-formats/dist/formats.js';
import { Ajv2020 } from 'ajv/dist/2020.js';

/** Throws for a schema that is not valid, or that has no keyword at all, as a mere example of an answer has none. */
export function validatorFor(schema: object, dialect: string): (answer: unknown) => string | undefined {
  const options = { strict: false, allErrors: true, logger: false, formats: fullFormats } as const;
  const ajv = dialect.includes('draft-0') ? new Ajv(options) : new Ajv2020(options);
  const keys = Object.keys(schema);
  if (keys.length > 0 && !keys.some((key) => ajv.getKeyword(key))) throw new Error('it has no "type"');
  const validate = ajv.compile(schema);
  return (answer) => {
    if (validate(answer)) return undefined;
    const faults = (validate.errors ?? []).map(({ instancePath, message, params }) => {
      const detail = params.additionalProperty ?? params.allowedValues;
      return `answer${instancePath} ${message}${detail === undefined ? '' : ` (${JSON.stringify(detail)})`}`;
    });
    return faults.join(', ');
  };
}
