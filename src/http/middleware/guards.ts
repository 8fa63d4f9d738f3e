import type { RequestHandler } from 'express';
import { ipKeyGenerator, rateLimit } from 'express-rate-limit';
import helmet from 'helmet';
import { addressOf } from './address';
import { HttpError } from '../http-error';

export const securityHeaders = (): RequestHandler =>
  helmet({
    contentSecurityPolicy: {
      useDefaults: false,
      directives: {
        defaultSrc: ["'self'"],
        baseUri: ["'none'"],
        frameAncestors: ["'self'"],
        // Swagger UI has inline styles and images.
        styleSrc: ["'self'", "'unsafe-inline'"],
        imgSrc: ["'self'", 'data:', 'blob:'],
      },
    },
    // Over plain HTTP, browsers ignore it with an error in their console.
    crossOriginOpenerPolicy: false,
    // Other services may share the parent domain.
    strictTransportSecurity: { includeSubDomains: false },
  });

export const limitRate = (perMinute: number): RequestHandler =>
  rateLimit({
    windowMs: 60_000,
    limit: perMinute,
    keyGenerator: (request) => ipKeyGenerator(addressOf(request)),
    standardHeaders: true,
    legacyHeaders: false,
    // Its advice on proxies would be printed outside the log.
    validate: false,
    handler: (_, __, next) =>
      next(
        new HttpError('rate-limited', `Your address may send ${perMinute} requests a minute. Wait, then try again.`),
      ),
  });
