package dev.houserules.dodger;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ClopperPearsonTest {
    @ParameterizedTest
    @CsvSource({
        "0, 10, 0, 0.30850",
        "5, 10, 0.18709, 0.81291",
        "10, 10, 0.69150, 1",
        "500000, 1000000, 0.49902, 0.50098"
    })
    void theIntervalIsThatOfThePublishedTables(int seen, int trials, double low, double high) {
        assertThat(ClopperPearson.low(seen, trials, 0.05)).isCloseTo(low, within(1e-5));
        assertThat(ClopperPearson.high(seen, trials, 0.05)).isCloseTo(high, within(1e-5));
    }
}
