package dev.houserules.cli.console;

import static com.google.common.base.Preconditions.checkArgument;

import dev.houserules.cli.io.SaveFile;
import dev.houserules.scenarios.internal.middleearth.MiddleEarthReport;
import dev.houserules.scenarios.internal.middleearth.MiddleEarthResult;
import dev.houserules.scenarios.internal.read.Words;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;

/** {@code scenario play middle-earth}: the loop. It ends by itself when a death leaves fewer than two alive. */
public final class ConsoleScenario {
    private enum Choice {
        CREATE,
        EQUIP,
        GIVE,
        COMBINE,
        SOCKET,
        STUDY,
        HEAL,
        FIGHT,
        UNDO,
        QUIT
    }

    private static final String HELP = """
            create   makes a character
            equip    gives a character a new item
            give     hands items from one character to another
            combine  makes one item out of several
            socket   sets a gem in a glove
            study    makes a character who can study stronger
            heal     has a healer restore another's health
            fight    starts a duel
            undo     takes back the last move""";

    private final Dialogue dialogue;
    private final SaveFile save;
    private final Deque<Tale> history = new ArrayDeque<>();
    private Tale tale;
    private MiddleEarthResult play;

    public ConsoleScenario(Dialogue dialogue, long seed, SaveFile save) {
        this.dialogue = dialogue;
        this.save = save;
        this.tale = Tale.blank(seed);
        this.play = tale.play();
    }

    public void play() {
        dialogue.say("Middle-earth. Create characters, equip them, and let them meet until one is left.");
        dialogue.say("Answer with a number or a name; Tab completes, Enter alone goes back. Also: help, quit.");
        while (MiddleEarthReport.survivor(play.after()).isEmpty()) {
            dialogue.say("");
            if (!play.after().isEmpty()) {
                dialogue.show(page -> MiddleEarthReport.cast(play.after(), page));
                dialogue.say("");
            }
            try {
                dialogue.choose("What next?", HELP, List.of(Choice.values()), Words::code, choice -> "")
                        .ifPresent(this::act);
            } catch (IllegalArgumentException refused) {
                dialogue.object(String.valueOf(refused.getMessage()));
            }
        }
        dialogue.say("");
        dialogue.show(page -> MiddleEarthReport.proclaim(
                MiddleEarthReport.survivor(play.after()).orElseThrow(), page));
    }

    private void act(Choice choice) {
        Moves moves = new Moves(dialogue, tale, play.after());
        Optional<Tale> next = switch (choice) {
            case CREATE -> moves.create();
            case EQUIP -> moves.equip();
            case GIVE -> moves.give();
            case COMBINE -> moves.combine();
            case SOCKET -> moves.socket();
            case STUDY -> moves.study();
            case HEAL -> moves.heal();
            case FIGHT -> moves.fight();
            case UNDO -> {
                checkArgument(!history.isEmpty(), "There is nothing to undo.");
                become(history.pop());
                yield Optional.empty();
            }
            case QUIT -> throw new Dialogue.Leaving();
        };
        next.ifPresent(this::advance);
    }

    private void advance(Tale next) {
        Tale before = tale;
        become(next);
        history.push(before);
        if (next.steps().size() > before.steps().size()) {
            dialogue.say("");
            dialogue.show(page ->
                    MiddleEarthReport.step("", play.steps().get(play.steps().size() - 1), page));
        }
    }

    private void become(Tale next) {
        play = next.play();
        tale = next;
        if (!tale.characters().isEmpty()) {
            save.keep(() -> tale.saved(play));
        }
    }
}
