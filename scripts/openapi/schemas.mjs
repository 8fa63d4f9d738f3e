// What tsoa cannot say about schemas: discriminators, OpenAPI 3.1's null, and that answers may gain fields.

const UNIONS_BY_TYPE = ['Game', 'Board', 'Analysis'];

const nameOf = ({ $ref }) => $ref.replace(/.*\//, '');

/** Rebuilds a JSON value from its leaves up. */
function rewrite(value, change) {
  if (Array.isArray(value)) return value.map((entry) => rewrite(entry, change));
  if (typeof value !== 'object' || value === null) return value;
  return change(Object.fromEntries(Object.entries(value).map(([key, entry]) => [key, rewrite(entry, change)])));
}

/** The names of the schemas that a value refers to, directly or not. */
function reachedFrom(value, schemas, names = new Set()) {
  rewrite(value, (node) => {
    if (node.$ref && !names.has(nameOf(node))) reachedFrom(schemas[nameOf(node)], schemas, names.add(nameOf(node)));
    return node;
  });
  return names;
}

function modernize({ nullable, ...node }) {
  if (node.format === 'int32') delete node.format;
  if (typeof node.description === 'string') node.description = node.description.replace(/(?<!\n)\n(?![\n\d-])/g, ' ');
  if (!nullable) return node;
  const { allOf, ...rest } = node;
  if (allOf) return { anyOf: [...allOf, { type: 'null' }], ...rest };
  return { ...node, type: [node.type, 'null'], ...(node.enum && { enum: [...new Set([...node.enum, null])] }) };
}

export function finishSchemas(document) {
  const { schemas } = document.components;
  for (const name of UNIONS_BY_TYPE) {
    const { anyOf: oneOf, ...rest } = schemas[name];
    const mapping = Object.fromEntries(oneOf.map((each) => [schemas[nameOf(each)].properties.type.enum[0], each.$ref]));
    schemas[name] = { ...rest, oneOf, discriminator: { propertyName: 'type', mapping } };
  }

  // A client that is generated from this release must accept the effects of later ones.
  const effects = schemas.Effect.enum.map((effect) => `\`${effect}\``).join(', ');
  schemas.Effect = { type: 'string', description: `One of ${effects}. Expect new ones.` };

  const operations = Object.values(document.paths).flatMap(Object.values);
  const inRequests = reachedFrom(operations.map(({ requestBody }) => requestBody), schemas);
  const used = reachedFrom(operations, schemas);
  for (const [name, schema] of Object.entries(schemas)) {
    if (!used.has(name)) delete schemas[name];
    if (!inRequests.has(name) && schema.additionalProperties === false) delete schema.additionalProperties;
  }
  const { paths, components } = rewrite(document, modernize);
  return { ...document, paths, components };
}
