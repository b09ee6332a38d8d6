// Prints each span as a line of JSON. Give the processor your own exporter, such as OTLP's, to send them elsewhere.
import { NodeTracerProvider, SimpleSpanProcessor } from '@opentelemetry/sdk-trace-node';

const exporter = {
  export(spans, done) {
    for (const span of spans) {
      const { name, attributes, status, parentSpanContext } = span;
      const { traceId, spanId } = span.spanContext();
      console.log(
        JSON.stringify({ name, traceId, spanId, parentId: parentSpanContext?.spanId, attributes, status }),
      );
    }
    done({ code: 0 });
  },
  async shutdown() {},
};

new NodeTracerProvider({ spanProcessors: [new SimpleSpanProcessor(exporter)] }).register();
