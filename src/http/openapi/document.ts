import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Request } from 'express';

/** The part of a JSON Schema that errors are worded from. */
export interface Schema {
  readonly $ref?: string;
  readonly type?: string;
  readonly enum?: readonly unknown[];
  readonly minimum?: number;
  readonly maximum?: number;
  readonly maxLength?: number;
  readonly maxItems?: number;
  readonly properties?: Readonly<Record<string, Schema>>;
}

export interface Operation {
  readonly operationId: string;
  readonly parameters?: readonly { readonly name: string; readonly schema: Schema }[];
  readonly requestBody?: { readonly content: Readonly<Record<string, { readonly schema: Schema } | undefined>> };
}

interface Document {
  readonly paths: Readonly<Record<string, Readonly<Record<string, Operation | undefined>>>>;
  readonly components: { readonly schemas: Readonly<Record<string, Schema>> };
}

export const documentJson = readFileSync(join(__dirname, '../../../openapi/openapi.json'), 'utf8');
export const document = JSON.parse(documentJson) as Document;

/** The operations of each route, by its path as Express writes it. */
export const routes = new Map(
  Object.entries(document.paths).map(([path, methods]) => [path.replace(/\{(\w+)\}/g, ':$1'), methods]),
);

export const routeOf = (request: Request): string | undefined => (request.route as { path: string } | undefined)?.path;

export const operationOf = (request: Request): Operation | undefined =>
  routes.get(routeOf(request) ?? '')?.[request.method === 'HEAD' ? 'get' : request.method.toLowerCase()];

export const resolveSchema = (schema: Schema): Schema =>
  schema.$ref ? resolveSchema(document.components.schemas[schema.$ref.replace(/.*\//, '')]) : schema;
