"""The long row: the frame unfolds into a number line, and we count on along it."""

from trashkit.art import cards, covers, diagrams, figures
from trashkit.art.scenes import frog_jumping, jumps_between, row_with
from trashkit.art.svg import Picture
from trashkit.teaching.activities.cards.decks import DECKS
from trashkit.teaching.activities.quiz import tasks
from trashkit.teaching.activities.quiz.tasks import Task
from trashkit.teaching.activities.touching import Thing, Tray
from trashkit.teaching.course.lesson import Lesson, Step
from trashkit.teaching.course.parts import (
    A_REAL_ROUND,
    RIGHT,
    Answer,
    Answers,
    ask,
    exit_check,
    one_round,
    quiz,
    touching,
)
from trashkit.teaching.language.phrases import phrase
from trashkit.trash.rules import Rules


def _card(number: int) -> Picture:
    return cards.label_card(str(number))


_ROOM_IN_THE_ROW = Picture(
    1000,
    290,
    [
        *(cards.empty_place().at(50 + 100 * n, 69, 90) for n in range(5, 10)),
        diagrams.question_mark().at(550, 69, 66),
    ],
)
_unfold = touching(
    Tray(
        phrase("What if the mat were one long row? Tap the card that comes after 5."),
        [
            Thing(_card(n + 1), (n % 5, 1.5 * (n // 5)), to=(n, 0), fixed=n < 5, name=str(n + 1))
            for n in range(10)
        ],
        phrase("One long row! The numbers grow as you go along."),
        start=5,
        in_order=True,
        backdrop=_ROOM_IN_THE_ROW,
    )
)


def _frog_jumps(
    prompt: str,
    wrong: Answers,
    praise: str,
    *,
    cards_shown: tuple[int, int],
    frog: int,
    to: int,
    hidden: bool = False,
) -> Task:
    answers: Answers = {str(to): RIGHT, **wrong}
    skill = "before-and-after" if abs(to - frog) == 1 else "counting-on"
    picture = frog_jumping(*cards_shown, frog=frog, to=to, hidden=hidden)
    arrow = " → " if to > frog else " ← "
    passed = arrow.join(map(str, range(min(frog, to), max(frog, to) + 1)))
    return tasks.beneath(picture, ask(prompt, answers, praise, skill=skill), showing=passed)


_neighbours = quiz(
    _frog_jumps(
        phrase("Frog is on 6. Which number comes just after 6?"),
        {"5": phrase("We say 5 before 6. What do we say next?")},
        phrase("Yes! 6, then 7."),
        cards_shown=(5, 7),
        frog=6,
        to=7,
    ),
    _frog_jumps(
        phrase("Frog is on 9. Which number comes just before 9?"),
        {"10": phrase("That comes after. Go back the other way.")},
        phrase("Yes! 8, then 9."),
        cards_shown=(8, 10),
        frog=9,
        to=8,
        hidden=True,
    ),
    _frog_jumps(
        phrase("Frog is on 4. Which number is hiding just after it?"),
        {
            "3": phrase("We say 3 before 4. What do we say next?"),
            "6": phrase("That is two along. Which is right next door?"),
        },
        phrase("Yes! 4, then 5."),
        cards_shown=(3, 6),
        frog=4,
        to=5,
        hidden=True,
    ),
    tasks.find_missing(),
)

_MISSED_HOPS = (
    phrase("That is backwards. Frog jumps on, to greater numbers."),
    phrase("Frog is standing there. That is not a jump."),
    phrase("Too far! Frog jumps one card at a time."),
)


def _hopping(start: int, jumps: int, prompt: str, praise: str) -> Tray:
    things = [
        Thing(_card(n), (x, 1), name=str(n), fixed=not start < n <= start + jumps)
        for x, n in enumerate(range(start - 1, start + 4))
    ]
    frog = figures.animal("frog")
    return Tray(
        prompt,
        things,
        praise,
        start,
        in_order=True,
        backdrop=Picture(500, 240, jumps_between(1, 1 + jumps)),
        hopper=frog,
        missed_hops=_MISSED_HOPS,
    )


_hop = touching(
    _hopping(
        2,
        2,
        phrase("Frog starts on 2, and jumps twice. Tap each card that Frog lands on."),
        phrase("Two jumps: 3, 4. We did not count the 2."),
    ),
    _hopping(
        5,
        3,
        phrase("Now three jumps from 5."),
        phrase("Three jumps: 6, 7, 8."),
    ),
    _hopping(
        7,
        1,
        phrase("Just one jump from 7."),
        phrase("One jump lands on the next number."),
    ),
)

_jumps = quiz(
    _frog_jumps(
        phrase("Frog is on 4, and jumps on twice. Where does Frog land?"),
        {
            "5": phrase("Standing on 4 is not a jump. The first jump lands on 5. Now one more!"),
            "7": phrase("That is three jumps. Hop your finger just twice."),
        },
        phrase("Yes! Jump to 5, jump to 6. We count the jumps."),
        cards_shown=(4, 7),
        frog=4,
        to=6,
    ),
    tasks.count_on(),
    tasks.count_on(),
)


def _further_along(frog: int, cat: int, praise: str) -> Task:
    nearer = phrase("That one is nearer the start. Who has gone further?")
    answers: Answers = {
        Answer(phrase("Frog"), figures.animal("frog")): RIGHT if frog > cat else nearer,
        Answer(phrase("Cat"), figures.animal("cat")): RIGHT if cat > frog else nearer,
    }
    prompt = phrase("Who is further along? Their number is greater.")
    picture = diagrams.which_is_greater(row_with(1, 10, frog=frog, cat=cat))
    onward = f"{min(frog, cat)} → {max(frog, cat)}"
    return tasks.beneath(picture, ask(prompt, answers, praise, skill="comparing"), showing=onward)


_which_is_greater = tasks.beneath(diagrams.which_is_greater(), tasks.which_is_greater())
_greater = quiz(
    _further_along(8, 3, phrase("Yes! 8 is greater than 3.")),
    _further_along(6, 7, phrase("Yes! 7 is just one greater than 6.")),
    _which_is_greater,
    _which_is_greater,
    tasks.put_in_order(),
)

LONG_ROW = Lesson(
    "04-the-long-row",
    phrase("The long row"),
    "5-6",
    lambda: covers.cover(row_with(4, 7, frog=5).at(100, 65, 196)),
    (
        Step(phrase("Unfold the mat"), _unfold),
        Step(phrase("Before and after"), _neighbours),
        Step(phrase("Hop along"), _hop),
        Step(phrase("Count the jumps"), _jumps),
        Step(phrase("Further along is greater"), _greater),
        Step(
            A_REAL_ROUND,
            one_round(Rules(deck=DECKS["1-10"].deck, final_size=10, single_row=True), "some"),
        ),
        exit_check(tasks.count_on(), _which_is_greater, tasks.put_in_order()),
    ),
)
