package jhorn.internal.stream;

import jhorn.internal.Faults;
import jhorn.internal.Native;

/** What the four kinds of stream share. */
public abstract class Piped {
    final Pipeline pipeline;

    Piped(Pipeline pipeline) { this.pipeline = pipeline; }

    public static Pipeline concat(Object first, Object second) { return pipelineOf(first).concat(pipelineOf(second)); }

    public long count() { return pipeline.count(); }
    public boolean isParallel() { return false; }
    public void close() { pipeline.close(); }

    static Pipeline pipelineOf(Object stream) {
        Faults.rejectNull(stream);
        if (!(stream instanceof Piped)) throw Native.unsupported("a stream class of one's own has no model");
        return ((Piped) stream).pipeline;
    }

    /** The pipeline, for an operation with this callback. */
    final Pipeline with(Object callback) {
        Faults.rejectNull(callback);
        return pipeline;
    }
}
