package dev.houserules.scenarios.internal.yaml;

import java.io.StringReader;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.common.ScalarStyle;
import org.snakeyaml.engine.v2.events.AliasEvent;
import org.snakeyaml.engine.v2.events.CollectionStartEvent;
import org.snakeyaml.engine.v2.events.Event;
import org.snakeyaml.engine.v2.events.ImplicitTuple;
import org.snakeyaml.engine.v2.events.ScalarEvent;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.io.IOContext;
import tools.jackson.dataformat.yaml.YAMLParser;

/**
 * Jackson's streaming parser, giving the event behind each token. Only the event has a scalar's anchor, its style and
 * its exact position.
 */
final class YamlEvents extends YAMLParser {
    /** Jackson refuses any key but a scalar, so it is shown this in place of an alias, a list or a map. */
    private static final Event STAND_IN_KEY =
            new ScalarEvent(Optional.empty(), Optional.empty(), new ImplicitTuple(true, true), "", ScalarStyle.PLAIN);

    private @Nullable Event latest;

    /** Whether the latest event starts a list or map that is used as a key, which Jackson has yet to see. */
    private boolean heldBack;

    YamlEvents(String yaml) {
        this(yaml, JacksonContexts.create());
    }

    // The constructor that replaces this one is new in Jackson 3.3, and a project may pin an older version.
    @SuppressWarnings("deprecation")
    private YamlEvents(String yaml, IOContext context) {
        super(
                ObjectReadContext.empty(),
                context,
                context.bufferRecycler(),
                0,
                0,
                settings(yaml),
                new StringReader(yaml));
    }

    private static LoadSettings settings(String yaml) {
        // The scanner copies all of an unfinished scalar at each refill, so a small buffer makes a long one slow.
        return LoadSettings.builder()
                .setCodePointLimit(Integer.MAX_VALUE)
                .setBufferSize(Math.min(yaml.length() + 16, 1 << 19))
                .build();
    }

    /** The next scalar, alias, or start or end of a list or map. It is null after the last document. */
    @Nullable
    Event next() {
        JsonToken token = nextToken();
        if (heldBack) {
            token = nextToken();
        }
        return token == null ? null : latest;
    }

    @Override
    protected @Nullable Event nextEvent() {
        if (heldBack) {
            heldBack = false;
            return latest;
        }
        latest = super.nextEvent();
        boolean isKey = _streamReadContext.inObject() && _currToken != JsonToken.PROPERTY_NAME;
        heldBack = isKey && latest instanceof CollectionStartEvent;
        return heldBack || (isKey && latest instanceof AliasEvent) ? STAND_IN_KEY : latest;
    }

    /** Every scalar stays text, because the key that reads it decides what it means. */
    @Override
    protected JsonToken _decodeScalar(ScalarEvent scalar) {
        _textValue = scalar.getValue();
        return JsonToken.VALUE_STRING;
    }
}
