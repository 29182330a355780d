/** Reads YAML scenarios, plays them on the engines and checks what they expect. */
module dev.houserules.scenarios {
    requires com.google.common;
    requires com.samskivert.jmustache;
    requires transitive dev.houserules.bowling;
    requires transitive dev.houserules.chance;
    requires transitive dev.houserules.dodger;
    requires transitive dev.houserules.middleearth;
    requires hipparchus.core;
    requires hipparchus.optim;
    requires java.xml;
    requires org.apache.commons.statistics.interval;
    requires org.snakeyaml.engine;
    requires tools.jackson.core;
    requires tools.jackson.dataformat.csv;
    requires tools.jackson.dataformat.yaml;
    requires static org.apache.commons.compress;
    requires static org.dhatim.fastexcel.reader;
    requires static org.jspecify;

    exports dev.houserules.scenarios;

    uses dev.houserules.scenarios.CustomGame;

    // The HTML template reads these packages' records.
    opens dev.houserules.scenarios.internal.report to
            com.samskivert.jmustache;
    opens dev.houserules.scenarios.internal.report.html to
            com.samskivert.jmustache;
}
