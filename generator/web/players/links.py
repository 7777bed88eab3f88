"""The links that the GM has given to players. They last from one run to the next, until they are withdrawn."""

import hmac
import json
from dataclasses import asdict, dataclass, field, replace
from threading import RLock

from generator.core.problems import Fault, Problems
from generator.files.replacing import write_all
from generator.web.folder.characters import Who
from generator.web.folder.history import private_folder
from generator.web.serving.server import new_token

MOST_NEW_CHARACTERS = 20


@dataclass(frozen=True)
class Link:
    who: Who | None
    """None for the link with which a player makes a new character."""
    token: str = field(default_factory=new_token)
    key: str = field(default_factory=new_token)
    """Signs what the player is sent. The player never gets it."""
    characters_made: int = 0
    is_withdrawn: bool = False

    def signature(self, data: object) -> str:
        return hmac.new(self.key.encode(), json.dumps(data, sort_keys=True).encode(), "sha256").hexdigest()


class Links:
    def __init__(self) -> None:
        self._file = private_folder() / "links.json"
        self._lock = RLock()
        try:
            saved = json.loads(self._file.read_bytes())
            self._links = [Link(**link | {"who": link["who"] and Who(**link["who"])}) for link in saved]
        except (OSError, ValueError, TypeError, KeyError):
            self._links = []

    def find(self, token: str) -> Link | None:
        return next(
            (link for link in self._working() if hmac.compare_digest(link.token.encode(), token.encode())), None
        )

    def of(self, who: Who | None) -> Link | None:
        return next((link for link in self._working() if link.who == who), None)

    def give(self, who: Who | None) -> Link:
        """Returns a character's link, and makes one if there is none."""
        with self._lock:
            if not (link := self.of(who)):
                link = Link(who)
                self._save([*(other for other in self._links if other.who != who), link])
            return link

    def offer(self, who: Who | None) -> None:
        """Makes a link, unless the character has had one."""
        with self._lock:
            if all(link.who != who for link in self._links):
                self.give(who)

    def withdraw(self, who: Who | None, for_good: bool = False) -> None:
        """Stops a link from working. With `for_good`, no other is offered in its place until the GM asks."""
        with self._lock:
            others = [link for link in self._links if link.who != who]
            if for_good or len(others) < len(self._links):
                self._save([*others, Link(who, is_withdrawn=True)] if for_good else others)

    def rename(self, old: Who, new: Who) -> None:
        """Lets a character's link follow it. One that was left for the new name must not lead to this character."""
        with self._lock:
            if old != new:
                others = [link for link in self._links if link.who != new]
                self._save([replace(link, who=new) if link.who == old else link for link in others])

    def count_new_character(self, used: Link) -> None:
        """Raises Fault if the link has made all that it may."""
        with self._lock:
            if used.characters_made >= MOST_NEW_CHARACTERS:
                raise Fault(f"this link has made {MOST_NEW_CHARACTERS} characters.", "Ask your GM for a new one.")
            counted = replace(used, characters_made=used.characters_made + 1)
            self._save([counted if link.token == used.token else link for link in self._links])

    def _working(self) -> list[Link]:
        return [link for link in self._links if not link.is_withdrawn]

    def _save(self, links: list[Link]) -> None:
        problems = Problems()
        write_all({self._file: json.dumps([asdict(link) for link in links]).encode()}, problems)
        problems.raise_first_error()
        self._links = links
