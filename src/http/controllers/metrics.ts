import { Extension, Get, Route, SuccessResponse, Tags } from './support/decorators';
import { requireOperator } from '../middleware/authentication';
import { checkHost } from '../middleware/origins';
import { Controller } from './support/controller';

@Route('metrics')
@Tags('Server')
export class MetricsController extends Controller {
  /**
   * For the operator, and for anybody on a local server. They are of this process alone.
   * @summary Read the metrics
   */
  @Get()
  @SuccessResponse(200, "The metrics, in Prometheus's text format.", 'text/plain')
  @Extension('x-errors', ['token-required', 'origin-not-allowed'])
  async getMetrics(): Promise<string> {
    const { settings, metrics } = this.services;
    if (!settings.isLocal) requireOperator(this.request);
    checkHost(settings, this.request);
    const text = await metrics.text();
    this.response.setHeader('Cache-Control', 'no-store').type('text/plain; version=0.0.4').send(text);
    return text;
  }
}
