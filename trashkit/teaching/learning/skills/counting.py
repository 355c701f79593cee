"""How many there are, and the numbers beyond ten."""

from trashkit.art import amounts
from trashkit.teaching.activities.quiz import how_many
from trashkit.teaching.language.phrases import phrase
from trashkit.teaching.learning import puzzles
from trashkit.teaching.learning.skills.skill import Skill, along, steps_of

STRAND = (
    Skill(
        "count-to-five",
        phrase("Counting five things"),
        0,
        (),
        steps_of("five-homes", "touch-and-count help-the-raccoon"),
        [
            puzzles.find_the_card(1, 3, amounts.dots_card),
            puzzles.count_dots(2, 5),
            puzzles.find_the_card(2, 5, amounts.frame_card),
        ],
        ("1-5",),
        phrase(
            'Turn up a 2, 3, 4 or 5. Touch each big shape once, counting together. Ask: "So how '
            'many?"'
        ),
    ),
    Skill(
        "count-to-ten",
        phrase("Counting ten things"),
        1.5,
        ("count-to-five",),
        steps_of("how-many", "count-to-ten"),
        [
            puzzles.count_dots(6, 7),
            puzzles.find_the_card(6, 10, amounts.frame_card),
            puzzles.count_dots(6, 10),
        ],
        ("6-10",),
        phrase("Deal up to ten cards in a row. Count them together, with one word for each card."),
    ),
    Skill(
        "at-a-glance",
        phrase("Seeing up to five at a glance"),
        1,
        ("count-to-five",),
        steps_of("how-many", "little-groups a-quick-look"),
        [
            how_many.at_a_glance(3),
            how_many.just_as_many(2, 5),
            how_many.at_a_glance(5),
        ],
        (),
        phrase(
            'Show an Ace to 5 for one second, with your thumb over its number. Ask: "How '
            'many shapes did you see?"'
        ),
    ),
    Skill(
        "give-a-number",
        phrase("Giving a number that is asked for"),
        2.25,
        ("count-to-ten",),
        steps_of("how-many", "give-me-seven"),
        [
            how_many.give_me(3, 5),
            how_many.just_as_many(4, 8),
            how_many.give_me(5, 8),
        ],
        (),
        phrase('Say: "Deal me seven cards." Do they stop at seven? Then check together.'),
    ),
    Skill(
        "count-a-scatter",
        phrase("Counting things that are scattered"),
        2.75,
        ("count-to-ten",),
        steps_of("how-many", "all-over-the-place"),
        [
            how_many.count_a_scatter(4, 7),
            how_many.just_as_many(5, 9),
            how_many.count_a_scatter(7, 10),
        ],
        ("scatter",),
        phrase(
            'Drop eight cards on the floor. Ask: "How many? How can you tell which you have'
            ' counted?"'
        ),
    ),
    Skill(
        "teens",
        phrase("11 to 20"),
        5,
        ("before-and-after",),
        steps_of("teens-and-big-steps", "ten-and-some-more 14-or-41 a-mat-from-11"),
        [puzzles.teen, *along("teens")],
        ("teens",),
        phrase(
            'Put down a 10, and turn up another card beside it. Ask: "Ten and this many more '
            'makes what?"'
        ),
    ),
    Skill(
        "big-steps",
        phrase("Counting in twos, fives and tens"),
        6.5,
        ("teens", "counting-on"),
        steps_of("teens-and-big-steps", "twos-fives-and-tens what-comes-next"),
        along("tens", "twos", "fives"),
        ("twos", "tens", "fives"),
        phrase(
            'Count the pack in twos, dealing two at a time. Stop, and ask: "What comes next?" '
            "Then try fives."
        ),
    ),
    Skill(
        "over-a-hundred",
        phrase("Counting past 100"),
        7,
        ("teens",),
        steps_of("teens-and-big-steps", "over-a-hundred"),
        along("96-105"),
        ("96-105",),
        phrase(
            'Deal ten cards in a row, counting from 96. Point at one, and ask: "Which number is '
            'this?"'
        ),
    ),
)
