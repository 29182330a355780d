package dev.houserules.cli.console;

import dev.houserules.cli.io.SaveFile;
import dev.houserules.middleearth.Fighter;
import dev.houserules.scenarios.MiddleEarthSession;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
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
        QUIT,
        // Last, because piped scripts answer with the numbers of the others.
        BATTLE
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
            battle   has two or more sides fight
            undo     takes back the last move""";

    private final Dialogue dialogue;
    private final SaveFile save;
    private final Deque<MiddleEarthSession> history = new ArrayDeque<>();
    private MiddleEarthSession session;
    private boolean ended;

    public ConsoleScenario(Dialogue dialogue, MiddleEarthSession start, SaveFile save) {
        this.dialogue = dialogue;
        this.save = save;
        this.session = start;
    }

    public void play() {
        dialogue.say("Middle-earth. Create characters, equip them, and let them meet until one is left.");
        dialogue.say("Answer with a number or a name; Tab completes, Enter alone goes back. Also: help, quit.");
        if (session.stepCount() > 0) {
            dialogue.say("");
            dialogue.say("The file's steps have been played; undo takes them back. The last was:");
            dialogue.showLastStep(session);
        }
        session.victor().ifPresent(this::proclaim);
        if (!save.wouldReplaceAFile()) {
            become(session);
        }
        while (!ended) {
            dialogue.say("");
            if (!session.fighters().isEmpty()) {
                dialogue.showCast(session);
                dialogue.say("");
            }
            try {
                dialogue.choose(
                                "What next?",
                                HELP,
                                List.of(Choice.values()),
                                choice -> choice.name().toLowerCase(Locale.ROOT),
                                choice -> "")
                        .ifPresent(this::act);
            } catch (IllegalArgumentException refused) {
                dialogue.refuse(String.valueOf(refused.getMessage()));
            }
        }
        session.victor().ifPresentOrElse(this::proclaim, () -> {
            dialogue.say("");
            dialogue.say("Nobody is left alive, so Middle-earth has no victor.");
        });
    }

    private void proclaim(String victor) {
        dialogue.say("");
        dialogue.proclaim(victor + " is the victor of Middle-earth!");
    }

    private void act(Choice choice) {
        Moves moves = new Moves(dialogue, session);
        Optional<MiddleEarthSession> next = switch (choice) {
            case CREATE -> moves.create();
            case EQUIP -> moves.equip();
            case GIVE -> moves.give();
            case COMBINE -> moves.combine();
            case SOCKET -> moves.socket();
            case STUDY -> moves.study();
            case HEAL -> moves.heal();
            case FIGHT -> moves.fight();
            case BATTLE -> moves.battle();
            case UNDO -> {
                become(
                        history.isEmpty()
                                ? session.withoutLastStep()
                                        .orElseThrow(() -> new IllegalArgumentException("There is nothing to undo."))
                                : history.pop());
                yield Optional.empty();
            }
            case QUIT -> throw new Dialogue.Leaving();
        };
        next.ifPresent(this::advance);
    }

    private void advance(MiddleEarthSession next) {
        boolean playedAStep = next.stepCount() > session.stepCount();
        ended = (session.victor().isEmpty() && next.victor().isPresent())
                || next.fighters().stream().noneMatch(Fighter::isAlive);
        history.push(session);
        become(next);
        if (playedAStep) {
            dialogue.say("");
            dialogue.showLastStep(session);
        }
    }

    private void become(MiddleEarthSession next) {
        session = next;
        if (!next.fighters().isEmpty()) {
            save.keep(() -> next.toYaml(save.folder()));
        }
    }
}
