"""The pages that a server and a static site both have. Only their links differ."""

from base64 import b64encode
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from hashlib import sha256
from importlib.resources import files
from typing import TypeAlias

from jinja2 import Environment, PackageLoader
from markdown_it import MarkdownIt
from markupsafe import Markup

from trashkit.art import cards, covers, figures, space
from trashkit.art.qr import qr_code
from trashkit.art.svg import Picture
from trashkit.server.binder import on_binder
from trashkit.teaching.course import INVESTIGATIONS, PARTS, QUIZZES, UNIT
from trashkit.teaching.course.lesson import Lesson
from trashkit.teaching.language.phrases import LANGUAGES, Phrases, language_names, phrase
from trashkit.views import script, sources, styles

Tile: TypeAlias = tuple[str, Picture | None, str]
# The address of a page by its name, in a language. A lesson's pages are "lesson", "notebook" and
# "guide", and are given the lesson too.
Links: TypeAlias = Callable[[str, str, Lesson | None], str]

PRINTABLES = {
    "cards": (phrase("Cards to cut out"), covers.trash),
    "mats": (phrase("Mats"), covers.mat),
    "rules": (phrase("Rule sheet"), covers.lessons),
    "slips": (phrase("Exit slips"), covers.quiz),
    "tracing": (phrase("Numerals to trace"), lambda: covers.row([*map(cards.label_card, "123")])),
}

_markdown = MarkdownIt(options_update={"html": False}).enable("table")
templates = Environment(loader=PackageLoader("trashkit.server", "pages"), autoescape=True)
templates.filters["svg"] = lambda picture: Markup(str(picture))
templates.filters["markdown"] = lambda text: Markup(_markdown.renderInline(text))
templates.filters["qr"] = qr_code


@dataclass(frozen=True)
class Pages:
    """`copies` is the `copies_notice`, which tells each page that it is on Binder.

    With `offers_notebooks`, a lesson that needs no code has a link to its notebook too.
    """

    words: Phrases
    links: Links
    head: str = ""
    copies: str = ""
    offers_notebooks: bool = False

    def link(self, name: str, lesson: Lesson | None = None) -> str:
        return self.links(name, self.words.language, lesson)

    def render(self, template: str, **content: object) -> str:
        return templates.get_template(template).render(
            say=self.words.say,
            heading=lambda lesson: lesson.heading_in(self.words),
            language=self.words.language,
            link=self.link,
            head=Markup(self.head),
            copies=Markup(self.copies),
            offers_notebooks=self.offers_notebooks,
            on_binder=bool(self.copies),
            raccoon=figures.raccoon(),
            house=figures.icons("home")["home"],
            languages=language_names(),
            **content,
        )

    def home(self, own_pill: Tile) -> str:
        say, link = self.words.say, self.link
        tiles: Sequence[Tile] = [
            (say("Play"), covers.trash(), link("play")),
            (say("Lessons"), covers.lessons(), link("play lessons")),
            (say("Classroom"), covers.classroom(), link("classroom")),
            (say("Probability"), covers.notebook(), link("unit")),
        ]
        pills: Sequence[Tile] = [
            own_pill,
            (say("Odds lab"), space.quantity_die(5), link("odds")),
            (say("Print"), figures.icons("print")["print"], link("print")),
            (say("JupyterLab"), None, link("lab")),
        ]
        homes = {language: self.links("home", language, None) for language in LANGUAGES}
        return self.render("home.html", tiles=tiles, pills=pills, homes=homes)

    def lessons(self, edited: Sequence[Lesson] = (), xsrf: str = "") -> str:
        return self.render("lessons.html", parts=PARTS, quizzes=QUIZZES, edited=edited, xsrf=xsrf)

    def unit(self, edited: Sequence[Lesson] = (), xsrf: str = "") -> str:
        parts = UNIT, INVESTIGATIONS
        return self.render("unit.html", parts=parts, quizzes=QUIZZES, edited=edited, xsrf=xsrf)

    def unit_plan(self) -> str:
        plan, written_in = self._written("unit")
        return self.render("unit_plan.html", guide=plan, written_in=written_in, quizzes=QUIZZES)

    def guide(self, lesson: Lesson) -> str | None:
        """Some answers are simulated, which is slow."""
        guide, written_in = self._written(lesson.name)
        template = "quiz_guide.html" if lesson.is_quiz else "guide.html"
        return guide and self.render(template, lesson=lesson, guide=guide, written_in=written_in)

    def _written(self, name: str) -> tuple[Markup | None, str]:
        """A guide, and its language: English, unless it has been translated."""
        folder = files("trashkit.teaching.course") / "guides"
        versions = {self.words.language: folder / self.words.language, "en": folder}
        for written_in, within in versions.items():
            if (written := within / f"{name}.md").is_file():
                return Markup(_markdown.render(written.read_text("utf-8"))), written_in
        return None, "en"


def copies_notice(base_url: str, language: str, place: str, *, is_shown: bool) -> Markup:
    """Nothing, except on Binder. `place` is where a new launch is to land."""
    if not on_binder():
        return Markup()
    notice = templates.get_template("copies.html").render(
        base=base_url,
        language=language,
        place=place,
        shape="whole" if is_shown else "none",
        styles=Markup(sources(".css", "binder")["binder.css"]),
        script=Markup(script("binder/page.js")),
    )
    return Markup(notice)


def touch_icon() -> bytes:
    return (files("trashkit.server") / "pages" / "icon.png").read_bytes()


def browser_check() -> str:
    return templates.get_template("browser_check.es5").render()


def old_browser_notice() -> Markup:
    """For the very start of the body. It stays hidden in a browser that passes the check."""
    languages = [(language, Phrases(language).say) for language in LANGUAGES]
    notice = templates.get_template("old_browser.html")
    return Markup(notice.render(languages=languages, check=Markup(browser_check())))


def content_policy(*inline_scripts: str) -> str:
    digests = (b64encode(sha256(text.encode()).digest()).decode() for text in inline_scripts)
    scripts = " ".join(f"'sha256-{digest}'" for digest in digests)
    return (
        f"default-src 'self'; script-src {scripts}; worker-src 'self'; style-src 'unsafe-inline'; "
        "img-src 'self' data:; base-uri 'none'"
    )


def light_page(entry: str, head: str = "") -> tuple[str, str]:
    """A page and its policy. It is one file, since on poor Wi-Fi every request may stall."""
    code, css = Markup(script(entry)), Markup(styles(entry))
    page = templates.get_template("light.html").render(
        old_browser=old_browser_notice(), script=code, styles=css, head=Markup(head)
    )
    return page, content_policy(browser_check(), code)
