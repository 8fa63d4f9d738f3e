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
    // Its advice on proxies would be printed outside the log.
    validate: false,
    handler: (_, __, next) =>
      next(
        new HttpError('rate-limited', `Your address may send ${perMinute} requests a minute. Wait, then try again.`),
      ),
  });
