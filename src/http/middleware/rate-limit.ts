import type { RequestHandler } from 'express';
import { rateLimit } from 'express-rate-limit';
import { HttpError } from '../http-error';
import { networkOf } from './address';

export const limitRate = (perMinute: number): RequestHandler =>
  rateLimit({
    windowMs: 60_000,
    limit: perMinute,
    keyGenerator: networkOf,
    skip: ({ hasOperatorToken }) => hasOperatorToken === true,
    standardHeaders: true,
    legacyHeaders: false,
    // The library's own checks would print warnings about proxies outside the log.
    validate: false,
    handler: (_, __, next) =>
      next(
        new HttpError('rate-limited', `Your address may send ${perMinute} requests a minute. Wait, then try again.`),
      ),
  });
