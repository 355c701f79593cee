"""The Play page: a few pictured choices, then the game that they make."""

from collections.abc import Callable, Sequence

from trashkit.art import figures
from trashkit.art.svg import Picture
from trashkit.errors import BadSetting, IllegalMove
from trashkit.teaching.activity import Activity, Json, button
from trashkit.teaching.offers import Choices


class Menu(Activity):
    """Shows the choices until `playing` is set, and then shows that.

    `adjust` may swap the chosen activity for one with a grown-up's further settings.
    """

    def __init__(
        self,
        choices: Choices,
        language: str = "en",
        adjust: Callable[[Activity], Activity] = lambda chosen: chosen,
    ) -> None:
        super().__init__(language)
        self.choices, self._adjust = choices, adjust
        self.playing: Activity | None = None
        self._set_aside: Activity | None = None
        self.tell(self.words.say("Choose a game. Then tap the green arrow."))

    def start(self, table: Activity) -> None:
        self.playing, self._set_aside, self.seat_count = table, None, table.seat_count

    @property
    def finished(self) -> bool:
        return False

    @property
    def due(self) -> float | None:
        return self.playing.due if self.playing else None

    def tick(self, now: float) -> None:
        if self.playing:
            self.playing.tick(now)

    def move(self, seat: int, move: Json, now: float) -> None:
        match move:
            case {"action": "choose", "row": str(row), "option": str(option)}:
                self.choices = self.choices.with_choice(row, option, self.words)
                self.tell(self.choices.chosen_label(row, self.words))
            case {"action": "start"}:
                try:
                    self.start(
                        self._adjust(self.choices.activity(self.words.language, self.record))
                    )
                except BadSetting as problem:
                    self.tell(str(problem))
            case {"action": "menu"} if self.playing:
                # A stray tap must not end a long game, so it waits behind the menu.
                self.playing.pause()
                self.playing, self._set_aside = None, self.playing
            case {"action": "resume"} if self._set_aside:
                self.start(self._set_aside)
            case _ if self.playing:
                self.playing.move(seat, move, now)
            case _:
                raise IllegalMove(f"The menu has no move {move!r}.")

    def scene(self, seats: Sequence[int]) -> Json:
        say = self.words.say
        if self.playing:
            view = self.playing.view(seats)
            tools = [*view["tools"], button(say("Choose a game"), "grid", "menu")]
            return {**view, "tools": tools, "hide_home": True}
        rows = [
            {
                "name": row.name,
                "label": say(row.label),
                "options": [
                    {
                        **button(
                            option.label,
                            f"{row.name}-{option.name}",
                            "choose",
                            row=row.name,
                            option=option.name,
                        ),
                        "note": option.note,
                        "chosen": option.name == self.choices.chosen(row.name),
                    }
                    for option in row.options
                ],
            }
            for row in self.choices.rows(self.words)
        ]
        return {
            "kind": "menu",
            "rows": rows,
            "start": button(say("Play"), "play", "start"),
            "resume": self._set_aside and button(say("Back to our game"), "undo", "resume"),
        }

    def pictures(self) -> dict[str, Picture]:
        if self.playing:
            return {**self.playing.pictures(), **figures.icons("grid")}
        rows = self.choices.rows(self.words)
        offered = {f"{row.name}-{o.name}": o.picture for row in rows for o in row.options}
        return {**offered, **figures.icons("undo", "tick")}
