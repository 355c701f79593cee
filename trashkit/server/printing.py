"""The page of printables, and the PDFs that it asks for."""

from asyncio import to_thread
from urllib.parse import quote

from tornado.web import authenticated

from trashkit.errors import Refused
from trashkit.server.home import Page
from trashkit.server.rendering import PRINTABLES
from trashkit.teaching.activities.cards.decks import DECKS
from trashkit.teaching.activities.cards.faces import FACE_NAMES
from trashkit.teaching.activities.play import options
from trashkit.teaching.activities.play.settings import WILDS
from trashkit.teaching.language.phrases import phrase

_OWN_LIST = "list"


def _pdf(kind: str, typed: dict[str, str]) -> bytes:
    # The PDF library is large, and most servers never print.
    from trashkit.teaching.printables import printed_as_typed

    if typed.get("deck") == _OWN_LIST:
        typed = {**typed, "deck": typed.get("list", "").strip()}
        if not typed["deck"]:
            raise Refused("Type your own list, or choose another deck.")
    return printed_as_typed(kind, typed)


class PrintPage(Page):
    @authenticated
    async def get(self) -> None:
        typed = {
            name: self.get_query_argument(name, strip=False)
            for name in self.request.query_arguments
        }
        if own_list := typed.get("list", "").strip():
            typed["deck"] = _OWN_LIST
        if "kind" not in typed:
            self._show_form(typed)
            return
        try:
            pdf = await to_thread(_pdf, typed["kind"], typed)
        except Refused as problem:
            self.set_status(400)
            self._show_form(typed, problem.said(self.words))
            return
        self.set_header("Content-Type", "application/pdf")
        name = options.pdf_name(typed["kind"], own_list or typed.get("deck", ""))
        self.set_header("Content-Disposition", f"attachment; filename*=UTF-8''{quote(name)}")
        self.finish(pdf)

    def _show_form(self, typed: dict[str, str], problem: str = "") -> None:
        self.show(
            "print.html",
            typed={"language": self.words.language, "wild": "J", **typed},
            problem=problem,
            kinds=PRINTABLES,
            decks={name: deck.title for name, deck in DECKS.items()}
            | {_OWN_LIST: phrase("Your own list")},
            faces=dict([("", phrase("as suits the deck")), *FACE_NAMES.items()]),
            options=options,
            wilds=WILDS,
        )
