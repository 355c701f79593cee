"""Ten rolls or a thousand: small samples wander, and large ones settle."""

from functools import partial

from trashkit import odds
from trashkit.art import covers, diagrams, figures, space
from trashkit.teaching import tasks
from trashkit.teaching.course import dice_trials
from trashkit.teaching.course.dice_trials import DICE
from trashkit.teaching.course.parts import EXIT_CHECK, PREDICT, Answer, ask
from trashkit.teaching.exercises import Exercise
from trashkit.teaching.lesson import Lesson, Step
from trashkit.teaching.phrases import phrase
from trashkit.teaching.quiz import Quiz
from trashkit.teaching.trials import Experiment, Trials

_ALL_SIX = diagrams.faces_in_a_row([space.quantity_die(number) for number in DICE.quantities])

_predict = partial(
    Quiz,
    [
        tasks.predict(
            phrase(
                "Half of this die's faces show one dot. Roll it ten times. Will "
                "you get exactly five ones?"
            ),
            [phrase("Nearly always"), phrase("Half the time"), phrase("Not often")],
            phrase("Let's roll ten, and then ten more, and see."),
            picture=_ALL_SIX,
        )
    ],
)

_ten_at_a_time = partial(
    Trials,
    Experiment(
        dice_trials.QUANTITIES,
        dice_trials.roll_quantity,
        {
            0: phrase("Roll ten. How many ones did you get?"),
            10: phrase(
                "Now a fresh ten, with the same die. Keep a finger up for each "
                "time you get exactly five ones."
            ),
            80: phrase(
                "The same die, and ever so many shapes. Exactly five happens only"
                " about one time in four."
            ),
        },
        batches=(10,),
        afresh=True,
    ),
)

_a_thousand = partial(
    Trials,
    Experiment(
        dice_trials.QUANTITIES,
        dice_trials.roll_quantity,
        {
            0: phrase("This time the rolls pile up. Start with ten."),
            10: phrase("Add some more. How much does each new batch change the shape?"),
            200: phrase("It hardly moves now. Go on to a thousand."),
            1000: phrase("Near a half, a third and a sixth: three faces, two faces and one."),
        },
        batches=(10, 100),
        expected=dice_trials.quantity_chances,
    ),
)

_show_what_you_know = partial(
    Quiz,
    [
        ask(
            phrase(
                "Fox rolls 10 times, and Owl rolls 100. Who is more likely to get"
                " ones on 7 rolls in every 10?"
            ),
            [
                Answer(phrase("Fox"), figures.animal("fox")),
                Answer(
                    phrase("Owl"),
                    figures.animal("owl"),
                    phrase("Owl would need 70 ones. Long runs stay close to a half."),
                ),
                Answer(
                    "=",
                    why=phrase(
                        "The die is the same, but think of how much ten rolls jumped about."
                    ),
                ),
            ],
            phrase("Yes! Surprises live in small samples."),
        ),
        ask(
            phrase("In 600 rolls, about how many will show three dots?"),
            [
                Answer("100"),
                Answer(
                    "200",
                    why=phrase(
                        "There are three numbers, but only one face of the six has three dots."
                    ),
                ),
                Answer("300", why=phrase("That is half. Count the faces with three dots.")),
            ],
            phrase("Yes! Close to 100, though seldom exactly."),
            _ALL_SIX,
        ),
    ],
)

TEN_ROLLS = Lesson(
    "10-ten-rolls-or-a-thousand",
    phrase("Ten rolls or a thousand"),
    "10-13",
    lambda: covers.group([space.quantity_die(n) for n in DICE.quantities]),
    (
        Step(PREDICT, _predict),
        Step(phrase("Ten at a time"), _ten_at_a_time),
        Step(phrase("A thousand rolls"), _a_thousand),
        Step(EXIT_CHECK, _show_what_you_know),
    ),
    (
        Exercise(
            "In 900 rolls, about how many should show two dots?",
            lambda: int(900 * odds.roll_chance(quantity=2)),
            "Two faces of six is a third. A real run will land near that, and seldom on it.",
            "What share of the six faces shows two dots? Take that share of 900.",
            {
                150: "That is one face of six, and two faces show two dots.",
                450: "That is the share for one dot.",
            },
            within=15,
        ),
    ),
)
