package dev.houserules.scenarios.internal.yaml;

import tools.jackson.core.ErrorReportConfiguration;
import tools.jackson.core.JsonEncoding;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.StreamWriteConstraints;
import tools.jackson.core.io.ContentReference;
import tools.jackson.core.io.IOContext;
import tools.jackson.core.util.BufferRecycler;

/** What Jackson's parser and generator need. Building them without a factory loads fewer classes at start-up. */
final class JacksonContexts {
    private JacksonContexts() {}

    /** Jackson's limits on length are lifted, because the size of a file is limited already. */
    static IOContext create() {
        return new IOContext(
                StreamReadConstraints.builder()
                        .maxNameLength(Integer.MAX_VALUE)
                        .maxStringLength(Integer.MAX_VALUE)
                        .build(),
                StreamWriteConstraints.defaults(),
                ErrorReportConfiguration.defaults(),
                new BufferRecycler(),
                ContentReference.unknown(),
                false,
                JsonEncoding.UTF8);
    }
}
