import type { Request, Response } from 'express';
import type { BoardFormat } from '../../../api/requests';
import type { TextStyle } from '../../../engine/rules';
import { drawSvg, drawText, type Scene } from '../../../games/model/scene';
import { HttpError } from '../../http-error';

const FORMATS: Readonly<Record<string, BoardFormat>> = {
  'application/json; charset=utf-8': 'json',
  'text/plain; charset=utf-8': 'text',
  'image/svg+xml; charset=utf-8': 'svg',
};

export function chooseFormat(request: Request, asked: BoardFormat | undefined): BoardFormat {
  if (asked) return asked;
  const { accept } = request.headers;
  if (!accept || accept === '*/*') return 'json';
  const type = request.accepts(Object.keys(FORMATS));
  if (type) return FORMATS[type];
  throw new HttpError('not-acceptable', 'Accept application/json, text/plain or image/svg+xml, or add ?format=text.');
}

/** Written directly, because tsoa would quote a returned string as JSON. */
export function sendDrawing(response: Response, scene: Scene, format: 'text' | 'svg', style?: TextStyle): void {
  if (format === 'text') response.type('text/plain').send(drawText(scene, style));
  else response.type('image/svg+xml').send(drawSvg(scene));
}
