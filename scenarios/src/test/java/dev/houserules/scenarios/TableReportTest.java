package dev.houserules.scenarios;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.io.IOException;
import java.io.StringWriter;
import java.util.List;
import org.junit.jupiter.api.Test;

class TableReportTest {
    @Test
    void aWideTableIsDrawnInPartsAndAListingKeepsItsSpacing() {
        TableReport report = TableReport.empty();
        report.addTable(List.of("Name", "first", "second"), List.of(List.of("Al", "yes", "no")));
        report.addListing("Output", List.of("a   b", " c"));
        assertThat(report.text(false, 12)).isEqualToNormalizingNewlines("""
                Name  first
                Al    yes

                Name  second
                Al    no

                Output
                  a   b
                   c
                """);
    }

    @Test
    void csvGuardsTextButNotNumbers() throws IOException {
        StringWriter out = new StringWriter();
        TableReport.writeCsv(List.of(List.of("-1", -1, "a,b")), out);
        assertThat(out).hasToString("'-1,-1,\"a,b\"\n");
    }

    @Test
    void aRowOfAnotherLengthIsRefused() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> TableReport.empty().addTable(List.of("Name"), List.of(List.of("Al", "yes"))));
    }
}
