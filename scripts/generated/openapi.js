const path = require('node:path');
const { createGenerator } = require('ts-json-schema-generator');
const { z } = require('zod');
const { root } = require('../setup/shell');
const { OPERATIONS } = require('@napwake/core');

/** @param {object} schema */
const json = schema => ({ content: { 'application/json': { schema } } });
const text = { type: 'string' };

const ERROR = {
  description: 'An error, in the format that Backstage uses',
  ...json({
    type: 'object',
    required: ['error', 'response'],
    properties: {
      error: { type: 'object', required: ['name', 'message'] },
      request: { type: 'object' },
      response: { type: 'object', required: ['statusCode'] },
    },
  }),
};

function schemasOfTypes() {
  const { definitions } = createGenerator({
    path: path.join(root, 'packages/core/src/api/operations.ts'),
    tsconfig: path.join(root, 'tsconfig.json'),
    type: 'Responses',
    additionalProperties: true,
    skipTypeCheck: true,
  }).createSchema('Responses');
  return JSON.parse(
    JSON.stringify(definitions).replaceAll(
      '#/definitions/',
      '#/components/schemas/',
    ),
  );
}

/** @param {z.ZodType} input */
function schemaOfInput(input) {
  const { $schema: _dialect, ...schema } = z.toJSONSchema(input, {
    io: 'input',
  });
  return schema;
}

/** @param {z.ZodType} query */
const queryParameters = query =>
  Object.entries(
    /** @type {Record<string, { description?: string }>} */ (
      schemaOfInput(query).properties
    ),
  ).map(([name, { description, ...schema }]) => ({
    name,
    in: 'query',
    description,
    schema,
  }));

/**
 * @param {string} operationId
 * @param {import('@napwake/core').Operation} operation
 * @param {{ description?: string }} answer
 */
function describe(
  operationId,
  { also, query, body, csv },
  { description: summary, ...schema },
) {
  const answer = {
    description: 'The request succeeded',
    ...(csv ? { content: { 'text/csv': { schema } } } : json(schema)),
  };
  /** @param {number} status */
  const responseTo = status => {
    if (status === 204)
      return {
        description: 'The request succeeded, and there is nothing to return',
      };
    return [200, 202, 504].includes(status)
      ? answer
      : { $ref: '#/components/responses/Error' };
  };
  const statuses = [...(also.includes(204) ? [] : [200]), 401, ...also];
  return {
    operationId,
    summary,
    parameters: query && queryParameters(query),
    requestBody: body && {
      required: !body.safeParse({}).success,
      ...json(schemaOfInput(body)),
    },
    responses: Object.fromEntries(
      statuses.map(status => [status, responseTo(status)]),
    ),
  };
}

module.exports = function openapi() {
  const { Responses, ...schemas } = schemasOfTypes();
  /** @type {Record<string, Record<string, object>>} */
  const paths = {};
  for (const [id, operation] of Object.entries(OPERATIONS)) {
    const parameters = [...operation.path.matchAll(/:(\w+)/g)].map(
      ([, name]) => ({ name, in: 'path', required: true, schema: text }),
    );
    const item = (paths[operation.path.replace(/:(\w+)/g, '{$1}')] ??= {
      parameters,
    });
    item[operation.method] = describe(id, operation, Responses.properties[id]);
  }
  return {
    openapi: '3.1.0',
    info: {
      title: 'Napwake',
      version: '1',
      description:
        'Later releases may add fields and values. They remove and rename none.',
    },
    servers: [{ url: '/api/napwake/v1' }],
    security: [{ backstage: [] }],
    paths,
    components: {
      securitySchemes: {
        backstage: {
          type: 'http',
          scheme: 'bearer',
          description: 'A Backstage user or service token',
        },
      },
      responses: { Error: ERROR },
      schemas,
    },
  };
};
