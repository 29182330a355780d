package dev.houserules.scenarios.internal.yaml;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.houserules.scenarios.internal.source.Fault;
import dev.houserules.scenarios.internal.source.FaultException;
import dev.houserules.scenarios.internal.source.Faults;
import dev.houserules.scenarios.internal.source.Node;
import dev.houserules.scenarios.internal.source.SourceText;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class DocumentTest {
    private static final String SHARED = """
            orc: &orc {health: 10, loot: [axe]}
            twin: *orc
            chief: {<<: *orc, health: 20}
            elf: {Max Health: 5}
            """;

    private static Document read(String yaml) {
        return Document.readAll(SourceText.of("test", yaml)).get(0);
    }

    private static Node at(Document document, Object... path) {
        Node node = document.root();
        for (Object step : path) {
            node = step instanceof Integer index
                    ? ((Node.Sequence) node).items().get(index)
                    : ((Node.Mapping) node).get((String) step).orElseThrow();
        }
        return node;
    }

    @Test
    void eachPlaceHasItsOwnPathEvenThroughAnAlias() {
        Document document = read(SHARED);
        for (String owner : List.of("orc", "twin", "chief")) {
            assertThat(document.pathOf(at(document, owner, "loot", 0))).contains(List.of(owner, "loot", 0));
        }
        assertThat(document.pathOf(at(document, "elf", "max-health"))).contains(List.of("elf", "Max Health"));
        assertThat(document.pathOf(document.root())).contains(List.of());
        assertThat(document.pathOf(Node.of(5))).isEmpty();
    }

    @Test
    void aNodeKnowsWhetherItCameThroughAnAliasOrIsRepeatedByOne() {
        Document document = read(SHARED + "unused: &unused 1");
        assertThat(at(document, "twin", "loot", 0).isAliased()).isTrue();
        assertThat(at(document, "chief", "loot").isAliased()).isTrue();
        assertThat(at(document, "chief", "health").isAliased()).isFalse();
        assertThat(at(document, "orc", "health").isAliased()).isFalse();
        assertThat(document.isShared(at(document, "orc", "loot", 0))).isTrue();
        assertThat(document.isShared(at(document, "chief", "health"))).isFalse();
        assertThat(document.isShared(at(document, "unused"))).isFalse();
        assertThat(document.isShared(document.root())).isFalse();
    }

    @Test
    void aSharedValueChangesInTheNamedPlaceOnly() {
        Document document = read(SHARED);
        List<String> owners = List.of("orc", "twin", "chief");
        for (String named : owners) {
            Document changed = document.with(List.of(named, "loot", 0), Node.of("bow"));
            for (String owner : owners) {
                assertThat(at(changed, owner, "loot", 0).plain()).isEqualTo(owner.equals(named) ? "bow" : "axe");
            }
        }
        assertThat(document.root().plain()).isEqualTo(read(SHARED).root().plain());
    }

    @Test
    void keysAreAddedThroughMissingBlankAndNullMaps() {
        for (String yaml : List.of("{}", "a:", "a: ~", "a: {b: null}")) {
            assertThat(read(yaml)
                            .with(List.of("a", "b", "c"), Node.of(1))
                            .root()
                            .plain())
                    .isEqualTo(Map.of("a", Map.of("b", Map.of("c", "1"))));
        }
    }

    @Test
    void aPathThatDoesNotFitIsRefused() {
        assertThatThrownBy(() -> read("a: 1").with(List.of("a", "b"), Node.of(1)))
                .hasMessage("`b` can only be set in a map, not in `1`");
        assertThatThrownBy(() -> read("a: [1]").with(List.of("a", 1), Node.of(1)))
                .hasMessage("there is no list entry 2 here");
    }

    @Test
    void aParsedValueIsLocatedInItsOwnSource() {
        assertThat(Document.parseValue("--set", "[9, -]").plain()).isEqualTo(List.of("9", "-"));
        assertThat(Document.parseValue("--set", "").isBlank()).isTrue();
        assertThatThrownBy(() -> Document.parseValue("--set", "[🎳, *a]"))
                .isInstanceOfSatisfying(
                        FaultException.class,
                        e -> assertThat(e.fault().headline()).startsWith("--set:1:5: no complete anchor"));
        assertThatThrownBy(() -> Document.parseValue("--set", "1\n---\n2")).hasMessageContaining("second value");
    }

    @Test
    void theTagsForNullAndMergeAreUnderstood() {
        Document document = read("{a: !!null , b: !!null '', c: !!str null, !!merge <<: {d: 1}}");
        assertThat(List.of("a", "b", "c"))
                .map(key -> at(document, key).isNull())
                .containsExactly(true, true, false);
        assertThat(at(document, "d").plain()).isEqualTo("1");
    }

    @Test
    void anotherDocumentMayFollowThreeDots() {
        SourceText source = SourceText.of("test", """
                a: 1
                ... # the end
                # the next
                a: 2
                ...
                %YAML 1.2
                ---
                a: 3
                ...
                """);
        assertThat(Document.readAll(source))
                .map(document -> at(document, "a").line())
                .containsExactly(1, 4, 8);
    }

    @Test
    void aKeyMayBeAnAliasButNotAList() {
        assertThat(at(read("a: &name Bo\n*name : 1"), "Bo").plain()).isEqualTo("1");
        assertThatThrownBy(() -> read("[a]: 1")).hasMessage("a key must be a word, not a list");
    }

    @Test
    void aFaultInAnAnchoredValueIsReportedOnce() {
        Document document = read(SHARED);
        Faults faults = new Faults();
        faults.add(at(document, "orc", "health"), Fault.BAD_VALUE, "too low");
        faults.add(at(document, "twin", "health"), Fault.BAD_VALUE, "too low");
        assertThat(faults.errors()).map(Fault::headline).containsExactly("test:1:20: too low");
    }
}
