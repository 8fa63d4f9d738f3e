import Ajv, { type ErrorObject, type ValidateFunction } from 'ajv';
import type { FieldError } from '../../engine/attempt';
import { invalidFields, type Refusal } from '../../games/model/refusal';
import { document, resolveSchema, type Operation, type Schema } from './document';

// Bodies are checked against the published document before tsoa sees them. tsoa's own check lets ["checkers"] pass for
// "checkers", throws on some objects, and words its errors for programmers.

const MAX_ERRORS = 10;
const NO_FIELDS = { type: 'object', additionalProperties: false };

const ajv = new Ajv({
  allErrors: true,
  verbose: true,
  strict: false,
  validateFormats: false,
  meta: false,
  validateSchema: false,
  code: { optimize: false },
});
const validators = new Map<Operation, ValidateFunction>();

function describeRange({ minimum, maximum }: Schema): string {
  if (minimum === undefined) return '';
  return maximum === undefined ? `, ${minimum} or more` : ` from ${minimum} to ${maximum}`;
}

/** What a value must be, in words. */
function describe(given: Schema): string {
  const schema = resolveSchema(given);
  if (schema.enum) return `one of ${schema.enum.map((value) => JSON.stringify(value)).join(', ')}`;
  const words: Record<string, string> = {
    integer: `a whole number${describeRange(schema)}`,
    number: `a number${describeRange(schema)}`,
    string: schema.maxLength ? `a string of at most ${schema.maxLength} characters` : 'a string',
    boolean: 'true or false',
    array: schema.maxItems ? `a list of at most ${schema.maxItems} entries` : 'a list',
  };
  return words[schema.type ?? ''] ?? 'an object, in braces';
}

function hintFor(value: unknown, { type }: Schema): string {
  if (value === null) return ', not null';
  return typeof value === 'string' && ['integer', 'number', 'boolean'].includes(type ?? '') ? ', without quotes' : '';
}

function fieldAt(pointer: string, name?: string): string {
  const steps = pointer.split('/').slice(1);
  const path = steps.map((step) =>
    /^\d+$/.test(step) ? `[${step}]` : `.${step.replace(/~1/g, '/').replace(/~0/g, '~')}`,
  );
  return [...path, name === undefined ? '' : `.${name}`].join('').replace(/^\./, '') || 'body';
}

function explain({ keyword, instancePath, params, parentSchema, data }: ErrorObject): FieldError {
  const schema = parentSchema as Schema;
  const properties = schema.properties ?? {};
  if (keyword === 'additionalProperties') {
    const known = Object.keys(properties).join(', ') || 'none';
    return {
      field: fieldAt(instancePath, String(params.additionalProperty)),
      detail: `Unknown field. Allowed here: ${known}.`,
    };
  }
  if (keyword === 'required') {
    const name = String(params.missingProperty);
    return { field: fieldAt(instancePath, name), detail: `Required. Must be ${describe(properties[name])}.` };
  }
  return { field: fieldAt(instancePath), detail: `Must be ${describe(schema)}${hintFor(data, schema)}.` };
}

export function checkBody(operation: Operation, body: unknown): void {
  let validate = validators.get(operation);
  if (!validate) {
    const schema = operation.requestBody?.content['application/json']?.schema ?? NO_FIELDS;
    validators.set(operation, (validate = ajv.compile({ ...schema, components: document.components })));
  }
  if (validate(body)) return;
  const errors = (validate.errors ?? []).slice(0, 2 * MAX_ERRORS).map(explain);
  throw invalidFields([...new Map(errors.map((error) => [error.field, error])).values()].slice(0, MAX_ERRORS));
}

/** Words the parameters that tsoa refused. Of a body that has passed `checkBody`, it refuses only numbers from 1e21. */
export function refuseFields(operation: Operation | undefined, names: readonly string[]): Refusal {
  return invalidFields(
    names.map((name) => {
      const schema = operation?.parameters?.find((parameter) => parameter.name === name)?.schema;
      if (schema) return { field: name, detail: `Must be ${describe(schema)}.` };
      return {
        field: 'body',
        detail: `The number given for "${name.replace(/\.\$\d+/g, '').replace(/.*\./, '')}" is far too large.`,
      };
    }),
  );
}
