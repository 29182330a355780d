package dev.houserules.scenarios.internal.yaml;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.houserules.scenarios.internal.source.FaultException;
import dev.houserules.scenarios.internal.source.Node;
import dev.houserules.scenarios.internal.source.SourceText;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DocumentWriterTest {
    private static final Charset WINDOWS = Charset.forName("windows-1252");

    private static SourceText source(byte[] bytes) throws IOException {
        return SourceText.read("test", new ByteArrayInputStream(bytes));
    }

    private static List<Object> path(String dotted) {
        return Arrays.stream(dotted.split("\\."))
                .<Object>map(step -> step.matches("\\d+") ? Integer.valueOf(step) : step)
                .toList();
    }

    private static byte[] set(byte[] file, String path, String value) throws IOException {
        SourceText source = source(file);
        Document changed = Document.readAll(source).get(0).with(path(path), Document.parseValue("value", value));
        return DocumentWriter.write(source, List.of(changed));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '§', quoteCharacter = '¬', textBlock = """
            a:                           § a     § 1       § a: 1
            a: # c                       § a     § 1       § a: 1 # c
            a:                           § a     § null    § a: null
            {a: }                        § a     § 1       § {a: 1}
            {a, b}                       § a     § 1       § {a: 1, b}
            {a: }                        § b     § 1       § {a: , b: 1}
            {a: 1, }                     § b     § 1       § {a: 1, b: 1, }
            a: {}                        § a.b   § 1       § a: {b: 1}
            a: # c\\nz: 1                § a.b   § 1       § a: # c\\n  b: 1\\nz: 1
            - a: 1 # c\\n# d             § 0.b.c § 1       § - a: 1 # c\\n  b: {c: 1}\\n# d
            a: 1                         § b.c.d § 1       § a: 1\\nb:\\n  c: {d: 1}
            [a: 1]                       § 0.b   § 2       § [{a: 1, b: 2}]
            a: "x"                       § a     § 1       § a: "1"
            a: 'x'                       § a     § it's    § a: 'it''s'
            a: 'x'                       § a     § null    § a: null
            a: x                         § a     § "007"   § a: '007'
            a: !!str x                   § a     § y       § a: !!str y
            a: !!null ~                  § a     § y       § a: y
            a: |- # c\\n  x\\n\\nz: 1    § a     § y       § a: y # c\\n\\nz: 1
            a: |\\n  x\\n                § b     § y       § a: |\\n  x\\nb: y\\n
            a:\\n- x # c\\n- y           § a     § [x]     § a:\\n- x # c
            a:\\n- x # c                 § a     § [x, y]  § a:\\n- x # c\\n- y
            a:\\n- x\\nz: 1              § a     § []      § a: []\\nz: 1
            a:\\n- x # c\\n- y # d       § a     § [y, x]  § a:\\n- y # d\\n- x # c
            a:\\n# c\\n- x\\n- y\\n  # d § a     § [y, x]  § a:\\n- y\\n  # d\\n# c\\n- x
            a:\\n- 'x' # c               § a     § [y, x]  § a:\\n- y\\n- 'x' # c
            a:\\n- x # c\\n- y # d       § a     § [y]     § a:\\n- y # d\\n# was x # c
            a:\\n- x # c\\nz: 1          § a     § [y]     § a:\\n- y\\n# was x # c\\nz: 1
            a:\\n- x # c\\nz: 1          § a     § []      § a:\\n  []\\n# was x # c\\nz: 1
            a:\\n- 1 # c\\n- 2 # d       § a     § [2, 3]  § a:\\n- 2 # c\\n- 3 # d
            a:\\n- 1 # c\\n- 2 # d       § a     § [1]     § a:\\n- 1 # c\\n# was 2 # d
            a:\\n- [x] # c\\n- [y]       § a     § [[y], [x]] § a:\\n- [y]\\n- [x] # c
            a:\\n- &n x # c\\n- y\\nb: *n § a    § [y, x]  § a:\\n- y\\n- x # c\\nb: x
            a:\\n- 1d6 # c               § a.0   § 1d6+1   § a:\\n- 1d6+1 # c
            a: [ x, y, z ]               § a     § [x, w]  § a: [ x, w ]
            a: &n 1\\nb: *n              § b     § 2       § a: &n 1\\nb: 2
            a: &n 1\\nb: *n              § a     § 2       § a: &n 2\\nb: 1
            a: &n {x: 1}\\nb: *n         § b.y   § 2       § a: &n {x: 1}\\nb: {x: 1, y: 2}
            a: &n {x: 1}\\nb: {<<: *n}   § b.x   § 2       § a: &n {x: 1}\\nb: {<<: *n, x: 2}
            a: &n {x: 1}\\nb: {<<: *n}   § a.x   § 2       § a: &n {x: 2}\\nb: {<<: {x: 1}}
            a: [&n 1]\\nb: *n            § a     § 2       § a: 2\\nb: 1
            a: &n 1\\nb: *n              § a     § 1       § a: &n 1\\nb: *n
            """)
    void aChangeIsWrittenInTheStyleAroundIt(String before, String path, String value, String after) throws IOException {
        assertThat(new String(set(before.translateEscapes().getBytes(UTF_8), path, value), UTF_8))
                .isEqualTo(after.translateEscapes());
    }

    @Test
    void whatTheEncodingLacksIsEscaped() throws IOException {
        assertThat(set("é: 'x'".getBytes(WINDOWS), "é", "É Ω🎳"))
                .isEqualTo("é: \"É \\u03A9\\U0001F3B3\"".getBytes(WINDOWS));
    }

    @Test
    void aByteThatWindowsLeavesUndefinedIsKept() throws IOException {
        assertThat(set(new byte[] {'#', (byte) 0x81, '\n', 'a', ':'}, "a", "1"))
                .containsExactly('#', 0x81, '\n', 'a', ':', ' ', '1');
    }

    @Test
    void anAddedLineEndsAsItsNeighbourDoes() throws IOException {
        assertThat(new String(set("a:\r  b: 1\r\nz: 1\n".getBytes(UTF_8), "a.c", "2"), UTF_8))
                .isEqualTo("a:\r  b: 1\r\n  c: 2\r\nz: 1\n");
    }

    @Test
    void aChangeThatWouldNotReadBackIsRefused() {
        assertThatThrownBy(() -> set("? a\nb: 2".getBytes(UTF_8), "a", "1"))
                .isInstanceOf(FaultException.class)
                .hasMessageContaining("by hand");
    }

    /** The file is built twice, with the old and the new values, and saved the same way. */
    @Test
    void noOtherByteChanges() throws IOException {
        // The text before an entry's value, the text after it, and the path from the entry's key to the value.
        List<List<String>> shapes = List.of(
                List.of(": ", "", ""),
                List.of(":\u00A0  ", "   # é 🎳 *x", ""),
                List.of(": \"", "\"", ""),
                List.of(": &a '", "' # 'c'", ""),
                List.of(": { 🎳: é,\n  v: ", " , w: [9, -] }", ".v"),
                List.of(":\n  # 🎳\n\n  - |\n    🎳 text\n  - v:   ", "\n    w: ~", ".1.v"),
                List.of(":\n- [🎳, ", ",]", ".0.1"));
        Random random = new Random(1);
        for (int trial = 0; trial < 500; trial++) {
            Charset charset =
                    Charset.forName(pick(random, List.of("UTF-8", "UTF-8", "UTF-16LE", "UTF-16BE", "windows-1252")));
            boolean marked = charset.name().startsWith("UTF-16") || (charset.equals(UTF_8) && random.nextBoolean());
            String fence = pick(random, List.of("", "", "```", "~~~"));
            String start = (marked ? "\uFEFF" : "") + (fence.isEmpty() ? "" : "\n" + fence + "yaml\n") + "# é\n";
            StringBuilder before = new StringBuilder(start);
            StringBuilder after = new StringBuilder(start);
            List<List<String>> changes = new ArrayList<>();
            for (int documents = 1 + random.nextInt(3); documents > 0; documents--) {
                List<String> paths = new ArrayList<>();
                for (int key = random.nextInt(5); key >= 0; key--) {
                    List<String> shape = pick(random, shapes);
                    boolean isChanged = random.nextBoolean();
                    String old = pick(random, List.of("1", "Éowyn 🎳", "12x10"));
                    before.append("k" + key + shape.get(0) + old + shape.get(1) + "\n");
                    after.append("k" + key + shape.get(0) + (isChanged ? "né 2" : old) + shape.get(1) + "\n");
                    if (isChanged) {
                        paths.add("k" + key + shape.get(2));
                    }
                }
                changes.add(paths);
                String end = documents > 1
                        ? pick(random, List.of("---\n", "...\n", "---\n---\n"))
                        : fence + pick(random, List.of("", "\n", "\u001A"));
                before.append(end);
                after.append(end);
            }
            long lineEnds = random.nextLong();
            SourceText source = source(saved(before, lineEnds, charset));
            List<Document> changed = new ArrayList<>();
            for (Document original : Document.readAll(source)) {
                Document document = original;
                for (String path : changes.get(changed.size())) {
                    document = document.with(path(path), Node.of("né 2"));
                }
                changed.add(document);
            }
            assertThat(DocumentWriter.write(source, changed))
                    .as("%s in %s", before, charset)
                    .isEqualTo(saved(after, lineEnds, charset));
        }
    }

    private static byte[] saved(CharSequence text, long seed, Charset charset) {
        Random random = new Random(seed);
        List<String> ends =
                pick(random, List.of(List.of("\n"), List.of("\r\n"), List.of("\r"), List.of("\n", "\r\n", "\r\r\n")));
        String encodable = charset.equals(WINDOWS) ? text.toString().replace("🎳", "€") : text.toString();
        return Pattern.compile("\n")
                .matcher(encodable)
                .replaceAll(found -> pick(random, ends))
                .getBytes(charset);
    }

    @Test
    void anyChangesToAnAwkwardFileReadBackAsMade() throws IOException {
        SourceText source = source("""
                base: &base   # first
                  &key health: &ten 10
                  loot: &loot
                  - axe # second
                  - &bow {range: 3, tip: }
                  -
                  - - 1
                    - *ten
                  note: >+
                    folded 🎳

                twin: *base
                chief:
                  <<: [*base, &more {rank: 1}]
                  loot: !!seq [*bow, pair: , "q", &none , {bare}, -]
                *ten : {*key : *loot, <<: *more, last: !!null }
                json: {"a":1,"b":[ ],"c":{ }}
                long: [one, # third
                  two
                  words, 'three
                  lines'
                  ]
                blank: &blank # fourth
                others:
                  - !!map
                    a: *blank
                  - b: *none
                    c: |
                      text
                  - !!str 5
                end:""".getBytes(UTF_8));
        List<String> values = List.of(
                "1",
                "null",
                "''",
                "'a: b'",
                "\"x\\ny\"",
                "[]",
                "{}",
                "[1]",
                "[1, [2], 3, {a: 4}, 5, 6, 7]",
                "{a: 1, b: {c: {d: }}}");
        Document original = Document.readAll(source).get(0);
        Random random = new Random(1);
        for (int trial = 0; trial < 1500; trial++) {
            Document document = original;
            List<String> made = new ArrayList<>();
            for (int changes = random.nextInt(4); changes >= 0; changes--) {
                List<Object> path = randomPath(document.root(), random);
                String value = pick(random, values);
                document = document.with(path, Document.parseValue("value", value));
                made.add(path + " = " + value);
            }
            List<Document> changed = List.of(document);
            assertThatCode(() -> assertThat(meaning(Document.readAll(source(DocumentWriter.write(source, changed)))
                                    .get(0)
                                    .root()))
                            .isEqualTo(meaning(changed.get(0).root())))
                    .as("%s", made)
                    .doesNotThrowAnyException();
        }
    }

    private static String meaning(Node node) {
        return node.plain().toString().replace("null", "");
    }

    private static List<Object> randomPath(Node root, Random random) {
        List<Object> path = new ArrayList<>();
        Node node = root;
        do {
            if (node instanceof Node.Sequence list && !list.items().isEmpty()) {
                int index = random.nextInt(list.items().size());
                path.add(index);
                node = list.items().get(index);
            } else if (node instanceof Node.Mapping map && !map.entries().isEmpty() && random.nextInt(8) > 0) {
                Node.Entry entry = pick(random, map.entriesInEffect());
                path.add(entry.key().text());
                node = entry.value();
            } else {
                if (node instanceof Node.Mapping || node.isNull()) {
                    path.add("added");
                }
                break;
            }
        } while (random.nextInt(4) > 0);
        return path;
    }

    private static <T> T pick(Random random, List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
