package dev.houserules.scenarios.internal.table.workbook;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CellFormatTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            0   | General               | 150                 | 150
            0   | General               | 0.30000000000000004 | 0.3
            1   |                       | 153.5               | 154
            9   |                       | 0.7                 | 70%
            14  |                       | 46085               | 2026-03-04
            20  |                       | 0.0840277777777778  | 2:01
            164 | 0.0                   | 150                 | 150
            164 | 000                   | 7                   | 007
            164 | #,##0 "days"          | 1234                | 1234
            164 | [Red]0.0;[Blue]-0.0   | -1.25               | -1.3
            164 | 0 ?/?                 | 2.5                 | 2.5
            164 | [$-409]mmmm d, yyyy;@ | 46085               | 2026-03-04
            164 | m/d/yy h:mm AM/PM     | 46085.75            | 2026-03-04 18:00
            164 | d/m                   | 46085               | 4-Mar
            """)
    void aNumberIsShownAsItsFormatSays(int id, String format, double number, String shown) {
        assertThat(CellFormat.of(id, format, false).show(number)).isEqualTo(shown);
    }

    @Test
    void datesMayCountFrom1904() {
        assertThat(CellFormat.of(14, null, true).show(44623)).isEqualTo("2026-03-04");
    }
}
