"""Every open page of one home. As in a class, a move is checked, applied, stored and shown."""

from base64 import b64decode, b64encode

from trashkit.errors import Refused
from trashkit.family import addresses, messages, screens
from trashkit.family.at_play import ChildAtPlay
from trashkit.family.child import LESSONS, ChildStore
from trashkit.family.child_file import read_child, write_child
from trashkit.family.homework_file import ENDING, write_homework
from trashkit.family.household import Household
from trashkit.family.tiles import DamagedLink, SitMove, WhoIsPlaying, WhoMove
from trashkit.teaching.activities.activity import Activity
from trashkit.teaching.activities.contract import UncheckedMove, is_move
from trashkit.teaching.activities.play.panel import edited
from trashkit.teaching.activities.players import ANIMAL_NAMES
from trashkit.teaching.activities.remote import Link, RemoteScreen, SentFile
from trashkit.teaching.activities.screen import is_new_move
from trashkit.teaching.evidence.dates import DAY
from trashkit.teaching.language.phrases import Phrases, offered_language
from trashkit.teaching.learning.progress import ChildPage, child_page


class Tab(RemoteScreen):
    """One open page.

    place: where its address leads. Each child is led there once, and is then in `led`.
    about: where its grown-ups' panel is open, if it is.
    """

    def __init__(self, link: Link) -> None:
        super().__init__(link)
        self.place = self.child = ""
        self.problem: Refused | None = None
        self.led: set[str] = set()
        self.is_link_damaged = self.has_homework = False
        self.zone: int | None = None
        self.who: Activity | None = None
        self.about: str | None = None
        self.page: ChildPage | None = None


class Family:
    """`now` is the host's clock. Only a page can move a game on, so a shut lid stops it."""

    def __init__(self, store: ChildStore, when_lost: str = screens.NOTHING_LOST) -> None:
        """`when_lost` is the phrase for a page that cannot reach its host."""
        self._when_lost = when_lost
        self._store, self.household = store, Household(store)
        self.tabs: set[Tab] = set()
        self._at_play: dict[tuple[str, str], ChildAtPlay] = {}  # by child and language
        self._made_for = self.household.version

    def connect(self, link: Link) -> Tab:
        self.tabs.add(tab := Tab(link))
        return tab

    def disconnect(self, tab: Tab) -> None:
        self.tabs.discard(tab)
        in_use = {(tab.child, tab.words.language) for tab in self.tabs}
        self._at_play = {key: at_play for key, at_play in self._at_play.items() if key in in_use}

    def receive(self, tab: Tab, text: str | bytes, now: float) -> None:
        message = messages.read_message(text)
        if message and message["type"] == "ping":
            tab.link.send({})
        elif message is None or (message["type"] == "hello") == bool(tab.key):
            self.disconnect(tab)
            tab.link.hang_up("That is not a message that trashkit knows.")
        else:
            before = self.household.version
            file = self._apply(tab, message, now)
            may_have_moved = message["type"] in ("play", "tick", "set", "start")
            if may_have_moved and (at_play := self._at_play_for(tab, now)):
                at_play.store()
                self._forget(tab.child, but=at_play)
            self._store.commit()
            is_news = before != self.household.version
            for each in [t for t in self.tabs if t.key and (is_news or t.child == tab.child)]:
                each.who = None if is_news else each.who
                self._show(each, file if each is tab else None, now)

    def _at_play_for(self, tab: Tab, now: float) -> ChildAtPlay | None:
        home = self.household
        tab.child = found.id if (found := home.find(tab.child)) else ""
        if not found:
            return None
        now = home.time_for(tab.child, now)
        # Each must know every child who could join their table.
        if self._made_for != home.version:
            self._at_play, self._made_for = {}, home.version
        if (key := (tab.child, tab.words.language)) not in self._at_play:
            child = home.children[tab.child]
            others = [other for other in home.children.values() if other is not child]
            self._at_play[key] = ChildAtPlay(self._store, child, others, tab.words, now)
        return self._at_play[key]

    def _forget(self, child: str, but: ChildAtPlay | None = None) -> None:
        """They are made afresh from the store, when next wanted."""
        self._at_play = {
            key: own for key, own in self._at_play.items() if key[0] != child or own is but
        }

    def _move(self, tab: Tab, at_play: ChildAtPlay, move: UncheckedMove | None, now: float) -> None:
        at_play.record.zone = tab.zone
        at_play.play(move, self.household.time_for(tab.child, now))

    def _apply(self, tab: Tab, message: messages.FamilyMessage, now: float) -> SentFile | None:
        """Gives the file that this tab has asked for, if any."""
        if message["type"] == "hello":
            self._greet(tab, message)
        elif message["type"] == "play":
            self._play(tab, message, now)
            tab.received.append(message["id"])
        elif message["type"] != "tick":
            try:
                tab.problem = None
                return self._for_a_grown_up(tab, message, now)
            except Refused as problem:
                tab.problem = problem
        elif at_play := self._at_play_for(tab, now):
            self._move(tab, at_play, None, now)
        return None

    def _greet(self, tab: Tab, hello: messages.Greeting) -> None:
        tab.key, tab.words = hello["key"] or "-", Phrases(offered_language(hello["language"]))
        tab.zone = hello["zone"] if abs(hello["zone"] or 0) <= DAY else None
        tab.child, tab.led = hello["child"], {hello["child"]}
        try:
            tab.place = addresses.place_of(hello["address"])
        except Refused:
            tab.is_link_damaged = not tab.child

    def _play(self, tab: Tab, play: messages.Playing, now: float) -> None:
        move, at_play = play["move"], self._at_play_for(tab, now)
        if is_move(move, WhoMove):
            children, is_new = [*self.household.children.values()], move["action"] != "who"
            tab.child, tab.who = "", WhoIsPlaying(children, tab.words.language, is_new=is_new)
            tab.is_link_damaged = False
        elif is_move(move, SitMove):
            if not (at_play or tab.is_link_damaged) and move["animal"] in ANIMAL_NAMES:
                self._arrive(tab, move["animal"], now)
        elif at_play and is_new_move(play["id"], at_play.child.seen):
            self._move(tab, at_play, move, now)
            if at_play.menu and at_play.menu.problem:
                tab.about = ""

    def _arrive(self, tab: Tab, animal: str, now: float) -> None:
        known = len(self.household.children)
        tab.child, tab.who = self.household.with_picture(animal).id, None
        # Their record may have grown at another child's table.
        self._forget(tab.child)
        place = tab.place if tab.child not in tab.led or tab.place == LESSONS else ""
        tab.led.add(tab.child)
        if at_play := self._at_play_for(tab, now):
            addresses.enter(at_play, place, is_new=len(self.household.children) > known)

    def _for_a_grown_up(
        self, tab: Tab, message: messages.FamilyMessage, now: float
    ) -> SentFile | None:
        home, at_play = self.household, self._at_play_for(tab, now)
        menu = at_play.menu if at_play else None
        match message:
            case {"type": "panel", "about": str() | None as about}:
                tab.about = (
                    about if about != "" or menu else tab.child or next(iter(home.children), "")
                )
            case {"type": "set", "path": str(path), "value": value} if menu:
                menu.settings, menu.problem = edited(menu.settings, path, value, tab.words), ""
            case {"type": "start", "settings": list(typed)} if menu:
                for each in typed:
                    menu.settings = edited(menu.settings, each["path"], each["value"], tab.words)
                menu.start()
                tab.about = "" if menu.problem else None
            case {"type": "download", "child": str(id)} if id in home.children:
                name = f"{home.children[id].player(tab.words).name}.trashkit-child"
                content = b64encode(write_child(home.whole(id))).decode()
                return {"name": name, "content": content}
            case {"type": "homework", "child": str(id)} if id in home.children:
                name = home.children[id].player(tab.words).name
                content = b64encode(write_homework(home.whole(id), name)).decode()
                return {"name": name + ENDING, "content": content}
            case {"type": "rename", "child": str(id), "name": str(name)} if id in home.children:
                home.rename(id, name, now, tab.words)
            case {"type": "remove", "child": str(id), "name": str(name)} if id in home.children:
                home.remove(id, name, tab.words)
                tab.about = next(iter(home.children), "")
            case {"type": "join", "child": str(id), "other": str(other)} if (
                len({id, other} & home.children.keys()) == 2
            ):
                tab.about = home.join(id, other, now).id
            case {"type": "load", "content": str(content)}:
                tab.about = home.load(read_child(_bytes_of(content))).id
        if tab.about in home.children:
            now, child = home.time_for(tab.about, now), home.children[tab.about]
            name, tries = child.player(tab.words).name, home.tries(child.id)
            tab.page = child_page(name, tries, now, tab.words)
            tab.has_homework = any(left.homework for left in self._store.places(child.id).values())
        return None

    def _show(self, tab: Tab, file: SentFile | None, now: float) -> None:
        at_play, children = self._at_play_for(tab, now), [*self.household.children.values()]
        language, trouble = tab.words.language, self._store.notice(tab.words)
        if tab.is_link_damaged:
            tab.who = tab.who or DamagedLink(language)
            trouble = tab.words.say("This link is damaged, so ask for it again.") + f" {trouble}"
        tab.who = tab.who or WhoIsPlaying(children, language, is_new=False)
        activity, panel = at_play.activity if at_play else tab.who, None
        if tab.about is not None:
            page = tab.page if tab.about in self.household.children else None
            problem = tab.problem.said(tab.words) if tab.problem else ""
            panel = screens.grown_ups(tab.about, children, page, at_play, problem, tab.words)
            panel["has_homework"] = tab.has_homework
        whole = screens.screen(
            activity, at_play, children, tab.place, trouble.strip(), panel, self._when_lost
        )
        # The page asks for its next tick only when it is answered.
        tab.show(whole, screens.pictures(activity, children), always=True, file=file)


def _bytes_of(text: str) -> bytes:
    try:
        return b64decode(text)
    except ValueError:
        return b""
