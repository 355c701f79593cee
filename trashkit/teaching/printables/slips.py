"""Exit slips: four different ones to a page, and then their answers."""

from math import ceil

from trashkit.art import cards
from trashkit.chance import Chance
from trashkit.errors import BadSetting
from trashkit.teaching.activities.cards.decks import whole_made
from trashkit.teaching.activities.quiz import tasks
from trashkit.teaching.activities.quiz.questions import Question
from trashkit.teaching.activities.quiz.quiz import fresh_questions
from trashkit.teaching.language.phrases import Phrases
from trashkit.teaching.printables.paper import MARGIN, Paper, PrintJob
from trashkit.trash.deck import Deck
from trashkit.trash.rules import Rules

LETTERS = "ABCD"
QUESTIONS_EACH = 3
_CARD = 13
_LONGEST_ON_A_CARD = 4
_BLANK = cards.empty_place()


def _tasks_for(rules: Rules) -> list[tasks.Task]:
    """About the slots in play, and no others."""
    slots = rules.deck.slots[: rules.size]
    if whole := whole_made(rules.deck):
        return [tasks.only_where(tasks.make_up(whole), lambda asked: answer_to(asked) in slots)]
    if rules.size < tasks.SHORTEST_SEQUENCE:
        raise BadSetting("Exit slips need {n} slots or more.", n=tasks.SHORTEST_SEQUENCE)
    in_play = tuple(card for card in rules.deck.cards if card.home and card.home <= rules.size)
    return tasks.for_deck(Deck(slots, in_play))


def slips_for(job: PrintJob) -> dict[str, list[Question]]:
    suited, chance = _tasks_for(job.rules), Chance(job.seed)
    chosen = [suited[n % len(suited)] for n in range(len(LETTERS) * QUESTIONS_EACH)]
    questions = fresh_questions(chosen, chance, job.words)
    return {
        letter: questions[n * QUESTIONS_EACH : (n + 1) * QUESTIONS_EACH]
        for n, letter in enumerate(LETTERS)
    }


def answer_to(question: Question) -> str:
    return ", ".join(question.answers[index].label for index in question.right)


def _write_question(paper: Paper, question: Question, x: float, y: float) -> None:
    """Words need lines to write on, and boxes to number."""
    if question.shown:
        parts = ["_" * 14 if item.hidden else item.label for item in question.shown]
    else:
        parts = [f"\N{BALLOT BOX}\N{NO-BREAK SPACE}{item.label}" for item in question.answers]
    paper.words(
        (",  " if question.shown else "   ").join(parts), x, y + 3, paper.w / 2 - 16, 12, bold=True
    )


def _draw_question(paper: Paper, question: Question, x: float, y: float, words: Phrases) -> None:
    """Children write in the dashed places, or circle one of the answers."""
    if question.shown and (dot := question.shown[0].picture):
        size = min(7, 20 / ceil(len(question.shown) / 5))
        for index in range(len(question.shown)):
            paper.picture(dot, x + index % 5 * (size + 1), y + index // 5 * size, size - 0.5)
        paper.picture(_BLANK, x + 50, y, _CARD)
    elif any(len(item.label) > _LONGEST_ON_A_CARD for item in (*question.shown, *question.answers)):
        _write_question(paper, question, x, y)
    elif question.in_order:
        for index, item in enumerate(question.answers):
            paper.picture(cards.label_card(item.label), x + index * 10, y + 2, 9.5)
            paper.picture(_BLANK, x + 43 + index * 11, y + 1.5, 10.5)
    else:
        for index, item in enumerate(question.shown or question.answers):
            picture = _BLANK if item.hidden else cards.label_card(item.label)
            paper.picture(picture, x + index * (_CARD + (2 if question.shown else 8)), y, _CARD)
        if not question.shown:
            paper.words(words.say("Circle it."), x + 42, y + 7, 40, 9)


def draw(paper: Paper, job: PrintJob) -> None:
    say, slips = job.words.say, slips_for(job)
    paper.add_page()
    paper.cut_line(paper.w / 2, MARGIN, paper.w / 2, paper.h - MARGIN)
    paper.cut_line(MARGIN, paper.h / 2, paper.w - MARGIN, paper.h / 2)
    width = paper.w / 2 - MARGIN - 3
    for index, (letter, questions) in enumerate(slips.items()):
        row, column = divmod(index, 2)
        x, top = (MARGIN, paper.w / 2 + 4)[column], (MARGIN, paper.h / 2 + 5)[row]
        paper.words(letter, x, top, 10, 16, bold=True)
        paper.words(say("Name: ____________________"), x + 12, top + 2, width - 12, 11)
        for number, question in enumerate(questions):
            y = paper.words(
                f"{number + 1}. {question.prompt}", x, top + 12 + 37 * number, width, 10
            )
            _draw_question(paper, question, x + 1, y + 2, job.words)

    paper.add_page()
    y = paper.words(say("Answers"), MARGIN, MARGIN, paper.epw, 22, bold=True)
    for letter, questions in slips.items():
        y = paper.words(letter, MARGIN, y + 6, paper.epw, 16, bold=True)
        for number, question in enumerate(questions, 1):
            y = paper.words(f"{number}. {question.prompt}", MARGIN, y + 1.5, paper.epw, 10)
            y = paper.words(answer_to(question), MARGIN + 5, y, paper.epw - 5, 12, bold=True)
