package dev.houserules.scenarios.internal.games.middleearth;

import dev.houserules.middleearth.Catalogue;
import dev.houserules.middleearth.Item;
import dev.houserules.scenarios.internal.form.Fields;
import dev.houserules.scenarios.internal.form.Key;
import dev.houserules.scenarios.internal.games.middleearth.cast.Cast;
import dev.houserules.scenarios.internal.games.middleearth.cast.CastKeys;
import dev.houserules.scenarios.internal.games.middleearth.cast.OneOfEach;
import dev.houserules.scenarios.internal.games.middleearth.catalogue.CatalogueKeys;
import dev.houserules.scenarios.internal.games.middleearth.catalogue.CatalogueReader;
import dev.houserules.scenarios.internal.games.middleearth.steps.DuelSettings;
import dev.houserules.scenarios.internal.run.plan.CommonKeys;
import dev.houserules.scenarios.internal.run.plan.ReadContext;
import dev.houserules.scenarios.internal.run.plan.SavedScenario;
import dev.houserules.scenarios.internal.run.plan.TableFile;
import dev.houserules.scenarios.internal.source.Faults;
import dev.houserules.scenarios.internal.source.Node;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * All of a scenario that comes before its steps, as plain values under a file's keys. Immutable.
 *
 * @param keys the top-level keys that never change, such as the name and the seed
 * @param files where a catalogue file is found
 * @param pool the names of the items that random draws come from; empty until something depends on it
 */
record Setup(
        Map<String, Object> keys,
        Map<String, Object> items,
        List<Object> characters,
        Optional<List<String>> pool,
        ReadContext files) {
    /** What the runner's own readers make of a setup. They collect faults, so each move has its own. */
    record Parsed(Fields scenario, CatalogueReader catalogue, Cast cast, Faults faults) {
        List<String> pool() {
            return cast.pool().stream().map(Item::name).toList();
        }
    }

    static Setup empty(long seed) {
        Map<String, Object> keys = SavedScenario.opening("A Console Scenario", "middle-earth");
        keys.put("seed", seed);
        return new Setup(keys, Map.of(), List.of(), Optional.empty(), new ReadContext(Path.of("")));
    }

    /** The rules, catalogue and characters of a file. Its tournament, odds and expectations are about another ending. */
    static Setup of(Node.Mapping file, long seed, ReadContext files) {
        Map<String, Object> keys = empty(seed).keys;
        for (Key<?> key : List.of(
                CommonKeys.NAME,
                DuelSettings.RULES,
                CatalogueKeys.CATALOGUE,
                CatalogueKeys.SPECIES,
                CatalogueKeys.GEMS,
                CatalogueKeys.CONDITIONS,
                CastKeys.ITEM_POOL)) {
            file.get(key.name()).ifPresent(value -> keys.put(key.name(), SavedScenario.valueOf(value)));
        }
        Setup setup = new Setup(
                keys,
                file.get(CatalogueKeys.ITEMS.name()).map(SavedScenario::mapOf).orElse(Map.of()),
                file.get(CastKeys.CHARACTERS.name()).map(SavedScenario::itemsOf).orElse(List.of()).stream()
                        .map(SavedScenario::valueOf)
                        .toList(),
                Optional.empty(),
                files);
        return file.get(CastKeys.CHARACTERS.name()).filter(OneOfEach::is).isPresent() ? setup.withOneOfEach() : setup;
    }

    /** The characters are written out, so that more can be added. */
    private Setup withOneOfEach() {
        ReadContext context = files.again(false);
        return new Setup(
                keys, items, OneOfEach.writtenOut(CatalogueReader.read(fields(context), context)), pool, files);
    }

    /** This setup for a file in a folder, from which any catalogue file must still be found. */
    Setup savedIn(Path folder) {
        if (files.files().isEmpty()) {
            return this;
        }
        Path catalogue = files.files().get(0).toAbsolutePath().normalize();
        Path from = folder.toAbsolutePath().normalize();
        Map<String, Object> moved = new LinkedHashMap<>(keys);
        String path = (Objects.equals(from.getRoot(), catalogue.getRoot()) ? from.relativize(catalogue) : catalogue)
                .toString();
        moved.compute(CatalogueKeys.CATALOGUE.name(), (key, old) -> TableFile.renamed(old, path));
        return new Setup(moved, items, characters, pool, files);
    }

    Setup withCharacter(Object character) {
        return new Setup(
                keys,
                items,
                Stream.concat(characters.stream(), Stream.of(character)).toList(),
                pool,
                files);
    }

    Setup withItem(String name, Object definition) {
        Map<String, Object> more = new LinkedHashMap<>(items);
        more.put(name, definition);
        return new Setup(keys, more, characters, pool, files);
    }

    /** The default pool depends on the cast and the catalogue, so a later addition to either would change earlier draws. */
    Setup withPoolFixed(List<String> names) {
        return new Setup(
                keys,
                items,
                characters,
                keys.containsKey(CastKeys.ITEM_POOL.name()) ? pool : Optional.of(names),
                files);
    }

    /** Leaves out a pool that is the default one anyway. */
    Setup simplest() {
        Setup plain = new Setup(keys, items, characters, Optional.empty(), files);
        ReadContext context = files.again(false);
        return pool.equals(Optional.of(plain.read(context).pool())) ? plain : this;
    }

    /** Throws {@link IllegalArgumentException} if a file with this setup would be invalid. */
    Parsed read() {
        Parsed parsed = read(files.again(false));
        SavedScenario.refuseAny(parsed.faults);
        return parsed;
    }

    private Parsed read(ReadContext context) {
        Fields scenario = fields(context);
        CatalogueReader catalogue = CatalogueReader.read(scenario, context);
        return new Parsed(scenario, catalogue, Cast.read(scenario, catalogue, context.faults()), context.faults());
    }

    /** Unlike a cast, a catalogue can be read before there is a character. */
    Catalogue readCatalogue() {
        ReadContext context = files.again(false);
        Catalogue catalogue = CatalogueReader.read(fields(context), context).catalogue();
        SavedScenario.refuseAny(context.faults());
        return catalogue;
    }

    private Fields fields(ReadContext context) {
        return MiddleEarthKeys.SCENARIO
                .read(Node.of(document()), "scenario", context.faults())
                .orElseThrow();
    }

    /** A new map, to which the steps can be added. */
    Map<String, Object> document() {
        Map<String, Object> document = new LinkedHashMap<>(keys);
        if (!items.isEmpty()) {
            document.put("items", items);
        }
        pool.ifPresent(names -> document.put("item-pool", names));
        document.put("characters", characters);
        return document;
    }
}
