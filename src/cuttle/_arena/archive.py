"""Where a match's records go. Files are only ever added to, a deal at a time, so stopping loses nothing."""

from pathlib import Path

from cuttle._arena.deals import Outcome


class Archive:
    def __init__(self, records: Path | None, forfeits: Path) -> None:
        self._records, self._forfeits = records, forfeits
        if records:
            _append(records, [])  # fail now, rather than after the first deal

    def add(self, deal: list[Outcome]) -> None:
        if self._records:
            _append(self._records, deal)
        forfeited = [game for game in deal if game.cause]
        if forfeited and self._forfeits != self._records:
            _append(self._forfeits, forfeited)


def _append(path: Path, games: list[Outcome]) -> None:
    with path.open("a", encoding="utf-8", errors="backslashreplace") as file:
        file.writelines(f"{game.record}\n" for game in games)
