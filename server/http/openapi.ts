import { z } from 'zod';
import packageJson from '../../package.json' with { type: 'json' };
import { errorSchema } from './errors.ts';
import type { Auth, Route } from './route.ts';

type Json = Record<string, unknown>;

const SECURITY: Record<Auth, Json[]> = { required: [{ token: [] }], optional: [{}, { token: [] }], none: [] };

function jsonSchemaOf(schema: z.ZodType, io: 'input' | 'output'): z.core.JSONSchema.BaseSchema {
  const { $schema: _, ...rest } = z.toJSONSchema(schema, { io });
  return rest;
}

function jsonContent(schema: z.ZodType, io: 'input' | 'output'): Json {
  return { 'application/json': { schema: jsonSchemaOf(schema, io) } };
}

function parametersOf({ path, query }: Route): Json[] {
  const inPath = [...path.matchAll(/:(\w+)/g)].map(([, name]) => ({
    name,
    in: 'path',
    required: true,
    schema: { type: 'string' },
  }));
  const { properties = {}, required = [] } = query ? jsonSchemaOf(query, 'input') : {};
  const inQuery = Object.entries(properties).map(([name, schema]) => ({
    name,
    in: 'query',
    required: required.includes(name),
    schema,
  }));
  return [...inPath, ...inQuery];
}

function operationOf(route: Route): Json {
  const { summary, auth, body, upload, answer } = route;
  return {
    summary,
    security: SECURITY[auth],
    parameters: parametersOf(route),
    ...(body && { requestBody: { required: true, content: jsonContent(body, 'input') } }),
    ...(upload && { requestBody: { required: true, content: { [upload]: {} } } }),
    responses: {
      200: {
        description: 'Done.',
        content: typeof answer === 'string' ? { [answer]: {} } : jsonContent(answer, 'output'),
      },
      default: { $ref: '#/components/responses/Refusal' },
    },
  };
}

export function describeApi(routes: readonly Route[]): Json {
  const paths: Record<string, Json> = {};
  for (const route of routes) {
    const path = route.path.replace(/:(\w+)/g, '{$1}');
    paths[path] = { ...paths[path], [route.method]: operationOf(route) };
  }
  return {
    openapi: '3.1.0',
    info: { title: 'Dugout', version: packageJson.version, description: packageJson.description },
    paths,
    components: {
      securitySchemes: { token: { type: 'http', scheme: 'bearer' } },
      responses: { Refusal: { description: 'Refused, with the reason.', content: jsonContent(errorSchema, 'output') } },
    },
  };
}
