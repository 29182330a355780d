package dev.houserules.scenarios.internal.games.bowling.entry;

import dev.houserules.bowling.Handicap;
import dev.houserules.scenarios.internal.form.ValueReaders;
import dev.houserules.scenarios.internal.source.Fault;
import dev.houserules.scenarios.internal.source.Faults;
import dev.houserules.scenarios.internal.source.Node;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Optional;

/** The number in a table's handicap column. It is only ever checked: the handicap that counts comes from the average. */
public record StatedHandicap(Node at, BigDecimal pins) {
    public static Optional<StatedHandicap> of(SheetLine line, Handicap handicap, Faults faults) {
        Optional<StatedHandicap> stated = line.written()
                .bowler()
                .handicap()
                .flatMap(cell -> ValueReaders.decimal(cell.text().strip()).map(pins -> new StatedHandicap(cell, pins)));
        if (!handicap.equals(Handicap.NONE)) {
            return stated;
        }
        stated.filter(given -> given.pins.signum() != 0)
                .ifPresent(
                        given -> faults.warnOnce(
                                given.at,
                                "the handicaps in this column are not added to the scores; to use handicaps, give the league's rule, as in `handicap: {base: 220, percent: 90}`"));
        return Optional.empty();
    }

    /** A warning if it is not ours. A spreadsheet may keep the fraction that a league rounds down. */
    public Optional<Fault> check(String whose, int ours) {
        return pins.setScale(0, RoundingMode.FLOOR).compareTo(BigDecimal.valueOf(ours)) == 0
                ? Optional.empty()
                : Optional.of(new Fault(
                        at,
                        Fault.WARNING,
                        "the sheet gives " + whose + " a handicap of " + pins.toPlainString() + ", but it works out at "
                                + ours + ", which is used"));
    }
}
