/** Reads YAML scenarios, plays them on the engines and checks what they expect. */
module dev.houserules.scenarios {
    requires com.google.common;
    requires com.samskivert.jmustache;
    requires transitive dev.houserules.bowling;
    requires dev.houserules.dodger;
    requires dev.houserules.middleearth;
    requires java.xml;
    requires org.apache.commons.statistics.interval;
    requires org.snakeyaml.engine;
    requires tools.jackson.core;
    requires tools.jackson.databind;
    requires tools.jackson.dataformat.csv;
    requires tools.jackson.dataformat.yaml;
    requires static org.jspecify;

    exports dev.houserules.scenarios;
    exports dev.houserules.scenarios.internal to
            dev.houserules.cli;
    exports dev.houserules.scenarios.internal.bowling to
            dev.houserules.cli;
    exports dev.houserules.scenarios.internal.check to
            dev.houserules.cli;
    exports dev.houserules.scenarios.internal.dodger to
            dev.houserules.cli;
    exports dev.houserules.scenarios.internal.keys to
            dev.houserules.cli;
    exports dev.houserules.scenarios.internal.plan to
            dev.houserules.cli;
    exports dev.houserules.scenarios.internal.play to
            dev.houserules.cli;
    exports dev.houserules.scenarios.internal.tournament to
            dev.houserules.cli;
    exports dev.houserules.scenarios.internal.middleearth to
            dev.houserules.cli;
    exports dev.houserules.scenarios.internal.read to
            dev.houserules.cli;

exports dev.houserules.scenarios.internal.report to dev.houserules.cli;
exports dev.houserules.scenarios.internal.report.text to dev.houserules.cli;

// The HTML template reads these packages' records.
opens dev.houserules.scenarios.internal.report to com.samskivert.jmustache;
opens dev.houserules.scenarios.internal.report.html to com.samskivert.jmustache;
}
