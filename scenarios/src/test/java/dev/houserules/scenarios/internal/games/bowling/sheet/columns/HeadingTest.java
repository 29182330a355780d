package dev.houserules.scenarios.internal.games.bowling.sheet.columns;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Splitter;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class HeadingTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        the score of game 2  | Game 2, G2, gm_2, Gm #2, G2score, -2-, 2nd Game, Game Two, Game No. 2, Ｇａｍｅ２, Score 2
        frame 3, ball 2      | f3_t2, Frame3Ball2, F3 B2, 3b, 3-2, frame_3_roll_2, Fr3 Throw 2, F3b, F03R2
        frame 10, ball 3     | 10c, F10 B3, Frame 10 fill, Bonus ball
        frame 7              | Frame 7, F7, 7th frame, frm07
        ball 12              | Ball 12, roll12, Throw 12
        the bowler's average | Ave, Avg., Entering Avg, Book Avg, EntAvg, Starting average
        the game's score     | Total Score, Final Score, Expected, expected_score, Tot, Scratch
        the bowler           | Bowler Name, player_name, Bowler's name, Full Name
        the bowler's first name | First Name, firstname, Given name, First
        the bowler's last name  | Last Name, Surname, Family name
        the week             | Wk, Week #, week_no
        the lane             | Lanes, Ln, Lane #
        the opposing team    | Opponent, Opp, vs.
        the game's number    | Game, game_num, Game #
        """)
    void theWaysToWriteAHeadingMeanTheSame(String meaning, String headings) {
        for (String heading : Splitter.on(", ").split(headings)) {
            assertThat(Heading.of(heading).map(Heading::meaning)).as(heading).contains(meaning);
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "HDCP Total",
                "High Game",
                "Game 1 Hdcp",
                "Gms",
                "Pins",
                "High Avg",
                "Team Total",
                "Score %",
                "9/14",
                "Series + Hdcp"
            })
    void aHeadingThatOnlyMentionsARoleHasNone(String heading) {
        assertThat(Heading.of(heading)).isEmpty();
    }
}
