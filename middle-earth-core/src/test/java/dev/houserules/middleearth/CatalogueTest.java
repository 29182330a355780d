package dev.houserules.middleearth;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.houserules.chance.Chance;
import dev.houserules.chance.Dice;
import java.util.List;
import org.junit.jupiter.api.Test;

class CatalogueTest {
    private static final Catalogue BUILT_IN = Catalogue.builtIn();

    @Test
    void thePeoplesAreAsTheBriefSays() {
        assertThat(BUILT_IN.species("wizard").innate()).containsExactly(BUILT_IN.item("magic"));
        assertThat(BUILT_IN.species("wizard").study()).isPresent();
        assertThat(BUILT_IN.species("elf").healing()).isPositive();
        assertThat(BUILT_IN.species("dwarf").health())
                .isGreaterThan(BUILT_IN.species("elf").health())
                .isGreaterThan(BUILT_IN.species("wizard").health());
        assertThat(BUILT_IN.species("troll").bornWith()).map(Item::name).containsExactly("club", "armor");
        assertThat(BUILT_IN.item("medieval-shield").defense()).isEqualTo(30);
        assertThat(BUILT_IN.pool()).map(Item::name).doesNotContain("magic").contains("magic-staff", "power-glove");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> BUILT_IN.item("ruby"))
                .withMessageContaining("no item called ruby");
    }

    @Test
    void aReplacementReachesCompositesAndSpecies() {
        Item magic = Item.of("magic", Item.Kind.POWER, Dice.fixed(1), 100);
        Glove set = Glove.empty().with(BUILT_IN.gem("ruby"));
        Catalogue changed = BUILT_IN.toBuilder()
                .add(magic)
                .add(Species.builder("lord", 9).bornWith(List.of(set)).build())
                .build();
        assertThat(changed.composite("magic-staff").parts()).containsExactly(magic, BUILT_IN.item("staff"));
        assertThat(changed.species("elf").innate()).containsExactly(magic);
        assertThat(changed.species("lord").bornWith()).containsExactly(set);
        assertThat(changed.items().keySet())
                .hasSize(12)
                .containsExactlyElementsOf(BUILT_IN.items().keySet());
        assertThat(changed.gems()).isEqualTo(BUILT_IN.gems()).hasSize(3);
        assertThat(changed.species().values())
                .map(Species::toString)
                .containsExactly("wizard", "elf", "dwarf", "troll", "lord");
        assertThat(changed.gems().values()).map(Gem::name).containsExactly("ruby", "sapphire", "emerald");
    }

    @Test
    void gearOutsideTheCatalogueStaysItsOwnersButTakesReplacedGems() {
        Gem ruby = Gem.of("ruby", Dice.fixed(1), 0);
        Item axeKit =
                Composite.of("kit", List.of(BUILT_IN.item("axe"), Glove.empty().with(BUILT_IN.gem("ruby"))));
        Item bowKit = Composite.of("kit", List.of(BUILT_IN.item("bow"), BUILT_IN.item("robe")));
        Catalogue changed = BUILT_IN.toBuilder()
                .add(ruby)
                .add(Species.builder("orc", 9).bornWith(List.of(axeKit)).build())
                .add(Species.builder("man", 9).bornWith(List.of(bowKit)).build())
                .build();
        assertThat(changed.species("orc").bornWith())
                .containsExactly(Composite.of(
                        "kit", List.of(BUILT_IN.item("axe"), Glove.empty().with(ruby))));
        assertThat(changed.species("man").bornWith()).containsExactly(bowKit);
        assertThatIllegalArgumentException().isThrownBy(() -> changed.composite("axe"));
    }

    @Test
    void aCompositeCannotContainItself() {
        Catalogue.Builder looped = BUILT_IN.toBuilder()
                .add(Composite.of("staff", List.of(BUILT_IN.item("magic-staff"), BUILT_IN.item("robe"))));
        assertThatIllegalArgumentException().isThrownBy(looped::build).withMessageContaining("contains itself");
    }

    @Test
    void aDrawIsOfDifferentItemsAndAGloveComesWithAGem() {
        List<Item> all = BUILT_IN.draw(BUILT_IN.pool(), BUILT_IN.pool().size(), Chance.seeded(1));
        assertThat(all).map(Item::name).doesNotHaveDuplicates();
        assertThat(all)
                .filteredOn(item -> item instanceof Glove glove && glove.gems().size() == 1)
                .hasSize(1);
        assertThat(Catalogue.builder().build().draw(List.of(Glove.empty()), 1, Chance.seeded(1)))
                .containsExactly(Glove.empty());
    }
}
