import type { IocContainerFactory, ServiceIdentifier } from '@tsoa/runtime';
import type { Request } from 'express';

type ControllerClass<Made> = new (...parts: unknown[]) => Made;

/** tsoa's hook for making controllers: each gets the services of the app that took the request. */
export const iocContainer: IocContainerFactory<Request> = (request) => ({
  get: <Made>(type: ServiceIdentifier<Made>): Made =>
    new (type as ControllerClass<Made>)(request.app.get('services'), request, request.res),
});
