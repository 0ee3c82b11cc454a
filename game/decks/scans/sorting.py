"""Which scan is which card: what the names said, and then what the person says, with undo."""

from dataclasses import dataclass, replace

from game.decks.scans.naming import BLANKS


@dataclass(frozen=True)
class Scan:
    number: int
    file: str
    meanings: frozenset[str] = frozenset()
    """What its file's name could mean."""
    from_sheet: bool = False
    sideways: bool = False
    """It was stood on end, and which end is not known."""
    code: str = ""
    turned: bool = False
    left_out: bool = False
    finished: bool = False
    """Its file is already a deck's card, and is copied as it is."""


class Sorting:
    def __init__(self) -> None:
        self.scans: tuple[Scan, ...] = ()
        self.worked_on = False
        """The person has put effort into it."""
        self._before: list[tuple[Scan, ...]] = []

    @property
    def placed(self) -> dict[str, Scan]:
        return {scan.code: scan for scan in self.scans if scan.code}

    @property
    def waiting(self) -> list[Scan]:
        """The first is in the person's hand."""
        return [scan for scan in self.scans if not scan.code and not scan.left_out]

    @property
    def can_undo(self) -> bool:
        return bool(self._before)

    def add(self, scans: list[Scan]) -> None:
        """A scan takes the place that its name gives it, unless another has as good a claim."""
        taken = set(self.placed)
        claims = [scan.meanings for scan in scans]
        taken_or_claimed = taken.union(*(claim for claim in claims if len(claim) == 1))
        # The two blanks are alike, so either place will do.
        blanks = sorted(BLANKS - taken_or_claimed)
        for scan in scans:
            code = ""
            if scan.meanings == BLANKS and blanks:
                code = blanks.pop(0)
            elif len(scan.meanings) == 1 and claims.count(scan.meanings) == 1 and not scan.meanings & taken:
                (code,) = scan.meanings
            self.scans += (replace(scan, code=code),)
        self._before.clear()

    def put(self, code: str) -> None:
        """Lay the scan in hand on this place, and take up any that was there."""
        changed = [replace(scan, code=code) for scan in self.waiting[:1]]
        if there := self.placed.get(code):
            changed.insert(0, replace(there, code=""))
        self._change(changed)

    def turn(self, scan: Scan) -> None:
        self._change([replace(scan, turned=not scan.turned)])

    def leave_out(self) -> None:
        self._change([replace(scan, left_out=True) for scan in self.waiting[:1]])

    def undo(self) -> None:
        if self._before:
            self.scans = self._before.pop()

    def _change(self, changed: list[Scan]) -> None:
        if changed:
            numbers = {scan.number for scan in changed}
            self.worked_on = True
            self._before.append(self.scans)
            self.scans = (*changed, *(scan for scan in self.scans if scan.number not in numbers))
