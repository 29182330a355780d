package dev.houserules.scenarios.internal.yaml;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.ImmutableMap;
import dev.houserules.scenarios.internal.source.Node;
import dev.houserules.scenarios.internal.source.SourceText;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class YamlWriterTest {
    private static Object read(String yaml) {
        List<Node> roots = new ArrayList<>();
        YamlReader.read(SourceText.of("test", yaml), roots::add);
        return roots.get(0).plain();
    }

    @Test
    void onlyTheInnermostMapsAndListsOfADocumentAreInFlowStyle() {
        assertThat(YamlWriter.document(ImmutableMap.of(
                        "game",
                        "bowling",
                        "games",
                        List.of(ImmutableMap.of(
                                "player", "No", "rolls", List.of(9, 1), "expect", Map.of("score", 10))))))
                .isEqualTo("""
                        game: bowling
                        games:
                          - player: 'No'
                            rolls: [9, 1]
                            expect: {score: 10}
                        """);
    }

    @Test
    void anInlineValueStaysOnOneLine() {
        assertThat(YamlWriter.inline(Arrays.asList(null, true, new BigDecimal("1E+3"), Map.of("a", List.of("b\nc")))))
                .isEqualTo("[null, true, 1000, {a: [\"b\\nc\"]}]");
        assertThat(YamlWriter.inline(List.of("word ".repeat(100), "more"))).hasLineCount(1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"No", "007", "1e3", "null", "-", "<<", "", "~", "0x1F", "1.5", "a, b", "2024-01-31"})
    void textThatLooksLikeSomethingElseIsQuoted(String text) {
        assertThat(YamlWriter.inline(text)).isEqualTo("'" + text + "'");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Gandalf", "2d6+3", "69.6%", "X 7/ 9-", "Éowyn 🎳"})
    void ordinaryTextIsNotQuoted(String text) {
        assertThat(YamlWriter.inline(text)).isEqualTo(text);
    }

    @Test
    void anyTextComesBackAsItWas() {
        int[] alphabet = "a1 -:,#'\"\\[]{}&*!|>%@`?~.\n\r\t\0\u001A\u0085\u00A0\u2028\u202F\uFEFFé🎳"
                .codePoints()
                .toArray();
        Random random = new Random(1);
        for (int i = 0; i < 3000; i++) {
            int[] characters = random.ints(random.nextInt(5), 0, alphabet.length)
                    .map(at -> alphabet[at])
                    .toArray();
            String text = new String(characters, 0, characters.length);
            String inline = YamlWriter.inline(text);
            assertThat(read("a: " + inline + "\nb: [" + inline + "]"))
                    .as(inline)
                    .isEqualTo(Map.of("a", text, "b", List.of(text)));
            Map<String, ?> document = Map.of(text, List.of(text, Map.of(text, text)));
            assertThat(read(YamlWriter.document(document))).as(inline).isEqualTo(document);
        }
    }
}
