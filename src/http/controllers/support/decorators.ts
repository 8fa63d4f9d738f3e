// tsoa reads these decorators from the source when it builds the routes and the document. They have no work at run
// time, and tsoa's own would install Hapi, a second Express and a @types/koa that fails users' type checks.
import type * as tsoa from 'tsoa';

const marker = () => (): void => undefined;

export const Body: typeof tsoa.Body = marker;
export const Delete: typeof tsoa.Delete = marker;
export const Extension: typeof tsoa.Extension = marker;
export const Get: typeof tsoa.Get = marker;
export const Header: typeof tsoa.Header = marker;
export const Patch: typeof tsoa.Patch = marker;
export const Path: typeof tsoa.Path = marker;
export const Post: typeof tsoa.Post = marker;
export const Produces: typeof tsoa.Produces = marker;
export const Queries: typeof tsoa.Queries = marker;
export const Query: typeof tsoa.Query = marker;
export const Response: typeof tsoa.Response = marker;
export const Route: typeof tsoa.Route = marker;
export const Security: typeof tsoa.Security = marker;
export const SuccessResponse: typeof tsoa.SuccessResponse = marker;
export const Tags: typeof tsoa.Tags = marker;
