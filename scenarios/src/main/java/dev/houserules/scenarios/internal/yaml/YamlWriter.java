package dev.houserules.scenarios.internal.yaml;

import java.io.StringWriter;
import java.io.Writer;
import java.math.BigDecimal;
import java.util.Collection;
import java.util.Collections;
import java.util.Locale;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.snakeyaml.engine.v2.api.DumpSettings;
import org.snakeyaml.engine.v2.common.FlowStyle;
import org.snakeyaml.engine.v2.common.ScalarStyle;
import org.snakeyaml.engine.v2.events.ScalarEvent;
import tools.jackson.core.ObjectWriteContext;
import tools.jackson.dataformat.yaml.YAMLGenerator;
import tools.jackson.dataformat.yaml.util.StringQuotingChecker;

/**
 * Writes plain values as YAML: maps, lists, strings, numbers, booleans and null. Text is quoted only where it could be
 * read as something else.
 */
public final class YamlWriter {
    private static final int LINE_WIDTH = 110;
    private static final DumpSettings BLOCK = settings(FlowStyle.BLOCK, true);
    private static final DumpSettings FLOW = settings(FlowStyle.FLOW, true);
    private static final DumpSettings ONE_LINE = settings(FlowStyle.FLOW, false);

    /** What YAML 1.1 or 1.2 reads as a null, a boolean, a merge, a number or a date. */
    private static final Pattern NOT_TEXT = Pattern.compile(
            "|~.*|null|true|false|yes|no|on|off|<<|=|-|[-+]?\\.(inf|nan)|[-+]?0[box][\\da-f_]+"
                    + "|[-+]?\\.?\\d[\\d_:]*(\\.[\\d_]*)?(e[-+]?\\d+)?|\\d{4}-\\d\\d?-\\d\\d?([t ].*)?",
            Pattern.CASE_INSENSITIVE);

    /** A scalar whose style is already chosen. The generator still adds quotes where YAML's syntax needs them. */
    record Styled(String text, ScalarStyle style) {}

    private YamlWriter() {}

    /** A whole file. A map or list that holds only scalars is written in flow style, as in {@code [9, 1]}. */
    public static String document(Map<String, ?> plain) {
        return write(plain, BLOCK, character -> true);
    }

    /** One value on one line, which is safe both after {@code key: } and inside brackets. */
    public static String inline(@Nullable Object plain) {
        return inline(plain, character -> true);
    }

    /** One value on one line, with an escape for each character that the file's encoding lacks. */
    static String inline(@Nullable Object plain, IntPredicate encodable) {
        // Brackets have the stricter rules for quoting, so the value is written in a list and then taken out.
        String list = write(Collections.singletonList(plain), ONE_LINE, encodable);
        return list.substring(1, list.lastIndexOf(']'));
    }

    private static String write(Object plain, DumpSettings settings, IntPredicate encodable) {
        IntPredicate needsEscape = character ->
                (character < ' ' || character > '~') && (changesWhenRead(character) || !encodable.test(character));
        StringWriter out = new StringWriter();
        try (Generator generator = new Generator(out, settings, needsEscape)) {
            generator.value(plain);
        }
        // Any of these that the generator left as it was is inside double quotes.
        StringBuilder escaped = new StringBuilder();
        out.toString().codePoints().forEach(character -> {
            if (character != '\n' && needsEscape.test(character)) {
                escaped.append(String.format(Locale.ROOT, character > 0xFFFF ? "\\U%08X" : "\\u%04X", character));
            } else {
                escaped.appendCodePoint(character);
            }
        });
        return escaped.toString();
    }

    /** Reading turns a no-break space into a space, drops a byte order mark and folds line breaks. */
    private static boolean changesWhenRead(int character) {
        return Character.isISOControl(character)
                || Character.getType(character) == Character.SURROGATE
                || "\u00A0\u2007\u202F\u2028\u2029\uFEFF\uFFFE\uFFFF".indexOf(character) >= 0;
    }

    private static DumpSettings settings(FlowStyle style, boolean wrapped) {
        return DumpSettings.builder()
                .setDefaultFlowStyle(style)
                .setIndicatorIndent(2)
                .setIndentWithIndicator(true)
                .setWidth(wrapped ? LINE_WIDTH : Integer.MAX_VALUE)
                .setSplitLines(wrapped)
                .build();
    }

    /** Chooses a style for each value, where Jackson's generator has one for the whole file. */
    private static final class Generator extends YAMLGenerator {
        private final DumpSettings settings;
        private final IntPredicate needsEscape;
        private ScalarStyle style = ScalarStyle.PLAIN;

        Generator(Writer out, DumpSettings settings, IntPredicate needsEscape) {
            super(
                    ObjectWriteContext.empty(),
                    JacksonContexts.create(),
                    0,
                    0,
                    StringQuotingChecker.Default.instance(),
                    out,
                    null,
                    settings);
            this.settings = settings;
            this.needsEscape = needsEscape;
        }

        void value(@Nullable Object plain) {
            if (plain instanceof Map<?, ?> map) {
                chooseLayout(map.values());
                writeStartObject();
                map.forEach((key, value) -> {
                    writeName(prepare(key));
                    value(value);
                });
                writeEndObject();
            } else if (plain instanceof Collection<?> list) {
                chooseLayout(list);
                writeStartArray();
                list.forEach(this::value);
                writeEndArray();
            } else {
                writeString(prepare(plain));
            }
        }

        private void chooseLayout(Collection<?> children) {
            boolean leaf = children.stream().noneMatch(child -> child instanceof Map || child instanceof Collection);
            _outputOptions = leaf && !streamWriteContext().inRoot() ? FLOW : settings;
        }

        /** Sets the style of the next scalar, and returns its text. */
        private String prepare(@Nullable Object plain) {
            Styled scalar = styled(plain);
            style = scalar.text().codePoints().anyMatch(needsEscape) ? ScalarStyle.DOUBLE_QUOTED : scalar.style();
            return scalar.text();
        }

        private static Styled styled(@Nullable Object plain) {
            if (plain instanceof Styled chosen) {
                return chosen;
            }
            if (plain instanceof String text) {
                return new Styled(
                        text, NOT_TEXT.matcher(text).matches() ? ScalarStyle.SINGLE_QUOTED : ScalarStyle.PLAIN);
            }
            if (plain == null || plain instanceof Number || plain instanceof Boolean) {
                return new Styled(
                        plain instanceof BigDecimal decimal ? decimal.toPlainString() : String.valueOf(plain),
                        ScalarStyle.PLAIN);
            }
            throw new IllegalArgumentException(
                    "not a plain value: " + plain.getClass().getName());
        }

        @Override
        protected ScalarEvent _scalarEvent(String text, ScalarStyle jacksonsStyle) {
            return super._scalarEvent(text, style);
        }
    }
}
