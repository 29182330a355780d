/** The {@code scenario} command. It has no API but its command line. */
module dev.houserules.cli {
    requires com.google.common;
    requires dev.houserules.bowling;
    requires dev.houserules.dodger;
    requires dev.houserules.middleearth;
    requires dev.houserules.scenarios;
    requires dev.houserules.testkit;
    requires info.picocli;
    requires java.compiler;
    requires java.desktop;
    requires org.dhatim.fastexcel.reader;
    requires org.jline.reader;
    requires org.jline.terminal;
    requires tools.jackson.core;
    requires tools.jackson.databind;
    requires static org.jspecify;

    opens dev.houserules.cli to
            info.picocli;
}
