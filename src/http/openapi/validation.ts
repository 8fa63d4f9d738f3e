// Requests are checked against the published document, so that it cannot say one thing and the server do another.
import Ajv, { type ValidateFunction } from 'ajv';
import type { Request } from 'express';
import type { FieldError } from '../../engine/attempt';
import { invalidFields } from '../../games/model/refusal';
import { resolveSchema, type Operation, type Schema } from './document';
import { describe, explain } from './explain';

const MAX_ERRORS = 10;
const NO_FIELDS: Schema & { additionalProperties: false } = { type: 'object', additionalProperties: false };
/** From here on, JavaScript writes a whole number with an exponent. */
const HUGE = 1e21;

const ajv = new Ajv({
  allErrors: true,
  verbose: true,
  strict: false,
  validateFormats: false,
  meta: false,
  validateSchema: false,
  code: { optimize: false },
});
const validators = new Map<Schema, ValidateFunction>();

/** For JSON.stringify: puts each referenced schema in its place, and bounds the integers that have no bounds. */
function expand(_: string, value: Schema | null): unknown {
  const schema = value?.$ref ? resolveSchema(value) : value;
  if (schema?.type !== 'integer') return schema;
  return {
    ...schema,
    exclusiveMinimum: schema.minimum === undefined ? -HUGE : undefined,
    exclusiveMaximum: schema.maximum === undefined ? HUGE : undefined,
  };
}

/** A schema is compiled when it is first needed, which keeps the start short. */
function validatorOf(schema: Schema): ValidateFunction {
  let validate = validators.get(schema);
  if (!validate) validators.set(schema, (validate = ajv.compile(JSON.parse(JSON.stringify(schema, expand)) as Schema)));
  return validate;
}

export function bodyChecker({ requestBody }: Operation): (body: unknown) => void {
  const schema = resolveSchema(requestBody?.content['application/json']?.schema ?? NO_FIELDS);
  return (body) => {
    const validate = validatorOf(schema);
    if (validate(body)) return;
    // Where null is allowed too, only the other choice says what is wrong.
    const causes = (validate.errors ?? []).filter(
      ({ keyword, params }) => keyword !== 'anyOf' && params.type !== 'null',
    );
    const errors = causes.slice(0, 2 * MAX_ERRORS).map(explain);
    throw invalidFields([...new Map(errors.map((error) => [error.field, error])).values()].slice(0, MAX_ERRORS));
  };
}

const NUMBER_FORMS: Readonly<Record<string, RegExp | undefined>> = {
  integer: /^[-+]?\d+$/,
  number: /^[-+]?(\d+(\.\d*)?|\.\d+)(e[-+]?\d+)?$/i,
};

/** Undefined if the text does not fit. Ajv's own coercion would read "0x10" and " " as numbers. */
function readParameter(text: string, { type, minimum = -Infinity, maximum = Infinity, enum: values }: Schema): unknown {
  if (type === 'boolean') return /^(true|false)$/i.test(text) ? text.toLowerCase() === 'true' : undefined;
  const form = NUMBER_FORMS[String(type)];
  if (form) return form.test(text) && Number(text) >= minimum && Number(text) <= maximum ? Number(text) : undefined;
  return !values || values.includes(text) ? text : undefined;
}

/** Gives the query and the headers by name, as their types. An unknown name is ignored. */
export function parameterReader(operation: Operation): (request: Request) => Record<string, unknown> {
  const parameters = operation.parameters.filter((parameter) => parameter.in !== 'path');
  return (request) => {
    const { query } = request;
    const values: Record<string, unknown> = {};
    const errors: FieldError[] = [];
    for (const { in: place, name, schema } of parameters) {
      const given = place === 'query' ? query[name] : request.get(name);
      if (given === undefined) continue;
      values[name] = typeof given === 'string' ? readParameter(given, schema) : undefined;
      if (values[name] === undefined) errors.push({ field: name, detail: `Must be ${describe(schema)}.` });
    }
    if (errors.length > 0) throw invalidFields(errors);
    return values;
  };
}
