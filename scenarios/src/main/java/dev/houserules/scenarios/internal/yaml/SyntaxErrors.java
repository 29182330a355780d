package dev.houserules.scenarios.internal.yaml;

import dev.houserules.scenarios.internal.source.Fault;
import dev.houserules.scenarios.internal.source.FaultException;
import dev.houserules.scenarios.internal.source.SourceText;
import java.util.Locale;
import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.exceptions.ReaderException;
import tools.jackson.core.JacksonException;

/** Rewords the YAML parser's errors for users. The parser tells its errors apart only by their text. */
final class SyntaxErrors {
    private SyntaxErrors() {}

    static FaultException explain(SourceText source, RuntimeException thrown) {
        Throwable error = thrown instanceof JacksonException ? thrown.getCause() : thrown;
        if (error instanceof ReaderException unprintable) {
            return new FaultException(
                    source.at(Math.max(0, source.text().indexOf(unprintable.getCodePoint()))),
                    Fault.SYNTAX,
                    String.format(
                            Locale.ROOT,
                            "YAML does not allow the control character U+%04X",
                            unprintable.getCodePoint()));
        }
        if (!(error instanceof MarkedYamlEngineException marked)
                || marked.getProblemMark().isEmpty()) {
            return new FaultException(
                    source.start(),
                    Fault.SYNTAX,
                    "this is not valid YAML: look at its directives and backslash escapes");
        }
        String problem = String.valueOf(marked.getProblem());
        String context = String.valueOf(marked.getContext());
        // Point to what was left open, not to where the parser gave up on it.
        boolean unclosed = context.contains("simple key")
                || (context.contains("quoted scalar") && problem.contains("unexpected"))
                || (context.contains("flow") && problem.contains("stream end"));
        if (context.contains("flow node") && problem.contains("stream end")) {
            return new FaultException(
                    source.at(source.text().stripTrailing().length() - 1),
                    Fault.SYNTAX,
                    "this is not valid YAML: the file ends inside [ ] or { }");
        }
        Mark mark = unclosed
                ? marked.getContextMark().orElse(marked.getProblemMark().get())
                : marked.getProblemMark().get();
        String opened = marked.getContextMark()
                .map(start -> " that opens on line " + (start.getLine() + 1))
                .orElse("");
        return new FaultException(
                source.at(source.indexAfter(mark.getIndex())),
                Fault.SYNTAX,
                "this is not valid YAML: "
                        + (problem.contains("<block end>") && followsClosedValue(source, mark)
                                ? "put quotes around the whole of a text that starts with [, { or a quote"
                                : advice(problem, context, opened)));
    }

    private static boolean followsClosedValue(SourceText source, Mark mark) {
        String before = source.text()
                .substring(source.index(mark.getLine() + 1, 1), source.index(mark.getLine() + 1, mark.getColumn() + 1))
                .strip();
        return !before.isEmpty() && "]}\"'".indexOf(before.charAt(before.length() - 1)) >= 0;
    }

    private static String advice(String problem, String context, String opened) {
        if (problem.contains("TAB")) {
            return "indent with spaces, not tabs";
        }
        if (problem.contains("'`'")) {
            return "a Markdown fence may only go around the whole file, and other text that starts with ` needs quotes";
        }
        if (context.contains("anchor") || context.contains("alias") || problem.contains("cannot start any token")) {
            return "put quotes around text that starts with a symbol such as &, * or @";
        }
        if (problem.contains("mapping values are not allowed")) {
            return "a `:` cannot stand here; check the indentation, or put quotes around text with a colon in it";
        }
        if (problem.contains("sequence entries are not allowed")) {
            return "`- ` starts a list, which cannot stand here; put quotes around text that starts with it";
        }
        if (context.contains("simple key")) {
            return "a key needs `: ` after it";
        }
        if (context.contains("quoted scalar") && problem.contains("unexpected")) {
            return "this quote is never closed";
        }
        if (context.contains("flow mapping")) {
            return "the { }" + opened + " is missing a comma or its }";
        }
        if (context.contains("flow sequence")) {
            return "the [ ]" + opened + " is missing a comma or its ]";
        }
        if (context.contains("block scalar")) {
            return "put quotes around text that starts with | or >";
        }
        if (problem.contains("<block end>")) {
            return "this does not line up with the lines above it; check the indentation";
        }
        return problem;
    }
}
