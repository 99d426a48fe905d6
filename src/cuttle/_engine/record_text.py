"""Finds the tags and the moves in a record as people save and type it. It knows nothing of what they mean."""

from __future__ import annotations

import io
import json
import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, field
from difflib import get_close_matches

from cuttle._engine.errors import NotationError
from cuttle._engine.moves import VERBS

MAX_RECORD_SIZE = 64 * 1024 * 1024
MAX_LINE_LENGTH = 100_000
MAX_UNTAGGED_LINES = 50_000
MAX_TAGS = 1_000

ENDING_VERBS = ("resign", "timeout", "agree")
GAME_TAGS = ("format", "rules", "houserules", "deck", "position", "result", "termination")

_VERBS = VERBS + ENDING_VERBS
_QUOTES = "\"'“”„\u2018\u2019"
_TAG = re.compile(r'\[\s*(\w[\w -]{0,63}?)\s*+"((?:[^"\\]|\\.)*+)"\s*\]\s*')
_LOOSE_TAG = re.compile(rf"\[\s*+(\w{{1,64}})(?:[\s:=]++[{_QUOTES}]?(.*?)[{_QUOTES}]?)?\]\s*+(?=[;#{{]|$)")
_TAG_START = re.compile(r"\[\s*(\w+)")
_ESCAPE = re.compile(r"\\(u[0-9a-f]{4}|[\\\"])", re.IGNORECASE)
_UNSAFE = re.compile('[\\\\"\x00-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff\ufeff]')
_INVISIBLE = "\ufeff\u200b\u200e\u200f\u2060\x1a"  # joined files keep their byte-order marks
_COLOUR = re.compile(r"\x1b\[[0-9;]*[mK]")  # in text saved from a terminal
_COMMENT = re.compile(r"\{[^}]*\}?|\([^()]*\)|(?:[;#%]|//).*")
_NUMBERING = re.compile(r"^[-*•>]+\s|^\d+(?=[\s-]|$)[\s-]*|(?<![@\w])\d+\s?[.):…]+")
_BEFORE_VERB = re.compile(rf",|(?=\b(?:{'|'.join(_VERBS)})\b)", re.IGNORECASE)
_CARD = re.compile(r"\b(?:10|[2-9atjqk])(?:[cdhs]\b|[♣♦♥♠♧♢♡♤]\ufe0f?)", re.IGNORECASE)
_ONE_OFF = re.compile(r"\bone[\s\u2010-\u2015-]off\b", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Line:
    """A piece of text, and where in the file it stands."""

    number: int
    text: str


@dataclass(slots=True)
class RecordText:
    """One game's share of a file. Its last lines may really be a heading of the next game."""

    tags: dict[str, Line] = field(default_factory=dict)  # by `tag_key`
    spellings: dict[str, str] = field(default_factory=dict)
    lines: list[Line] = field(default_factory=list)
    is_last: bool = False

    @property
    def first_line(self) -> int:
        return next(iter(self.tags.values())).number


def fault(line: int, cause: object) -> NotationError:
    return NotationError(f"Line {line}: {cause}")


def tag_key(name: str) -> str:
    return re.sub(r"[ _-]", "", name).lower()


def write_tag(name: str, value: str) -> str:
    """A tag on one line, whatever the value holds."""

    def escape(match: re.Match[str]) -> str:
        return f"\\{match[0]}" if match[0] in '\\"' else f"\\u{ord(match[0]):04x}"

    return f'[{name} "{_UNSAFE.sub(escape, value)}"]'


def to_text(data: str | bytes) -> str:
    """Check the size before anything else, and decode. Bytes that are not Unicode can spoil no card."""
    if not isinstance(data, str | bytes | bytearray):
        raise TypeError(f"A record is text or bytes, not {type(data).__name__}")
    if len(data) > MAX_RECORD_SIZE:
        raise NotationError(f"This is too large to read: the limit for records is {MAX_RECORD_SIZE >> 20} MiB")
    return data if isinstance(data, str) else data.decode(json.detect_encoding(data), errors="replace")


def split_games(text: str) -> Iterator[RecordText]:
    """A game starts at a tag that follows moves, or that the game before it already has."""
    game = RecordText()
    for name, line in _scan(text):
        if len(game.tags) > MAX_TAGS:
            raise fault(line.number, f"the game has too many tags: the limit is {MAX_TAGS:,}")
        if name is None:
            if game.tags:
                game.lines.append(line)
            elif _is_bare_move(line.text) and _CARD.search(line.text):
                raise fault(line.number, 'a move cannot come before its game\'s tags, such as [Rules "classic"]')
            continue
        if tag_key(name) in game.tags or any(resembles_move(earlier.text) for earlier in game.lines):
            yield game
            game = RecordText()
        game.lines.clear()  # prose between the tags
        game.tags[tag_key(name)], game.spellings[tag_key(name)] = line, re.sub("[ -]", "_", name)
    if game.tags:
        game.is_last = True
        yield game


def split_moves(line: str) -> list[str]:
    """The moves on one line, without their numbers and annotation marks."""
    line = _ONE_OFF.sub("oneoff", _NUMBERING.sub(" ", unicodedata.normalize("NFKC", line)))
    return [move for piece in _BEFORE_VERB.split(line) if (move := " ".join(piece.split()).strip(" .!?"))]


def resembles_move(line: str) -> bool:
    """Whether a line that cannot be read is a mistyped move, and so an error, or plain prose."""
    first, *rest = "".join(split_moves(line)[:1]).lower().split() or [""]
    if get_close_matches(first, _VERBS, cutoff=0.7):
        return len(rest) <= 1 or bool(_CARD.match(rest[0]))
    return all(word.startswith("@") or _CARD.fullmatch(word) for word in rest or [first])


def _scan(text: str) -> Iterator[tuple[str | None, Line]]:
    """Each tag as its name and value, and each other line with no name. Comments and blank lines are dropped."""
    comment_opened = last_tagged = 0
    for number, raw in enumerate(io.StringIO(text, newline=None), 1):
        if len(raw) > MAX_LINE_LENGTH:
            raise fault(number, f"the line is too long: the limit is {MAX_LINE_LENGTH:,} characters")
        if number - last_tagged > MAX_UNTAGGED_LINES:
            raise fault(number, f"this is too long for a game: the limit is {MAX_UNTAGGED_LINES:,} lines with no tag")
        rest = _COLOUR.sub("", raw).strip().strip(_INVISIBLE).strip()
        if comment_opened:
            _, closed, rest = rest.partition("}")
            if not closed:
                continue
            comment_opened, rest = 0, rest.strip()
        while rest.startswith("[") and (tag := _match_tag(rest, number)):
            yield tag[1], Line(number, _unescape(tag[2] or ""))
            rest, last_tagged = rest[tag.end() :], number
        if rest:
            rest, left_open = _drop_comments(rest, number)
            comment_opened = number if left_open else 0
            if rest and (number != last_tagged or resembles_move(rest)):  # other text after a tag is a remark
                yield None, Line(number, rest)
    if comment_opened:
        raise fault(comment_opened, "the comment that opens with “{” is never closed with “}”")


def _match_tag(text: str, number: int) -> re.Match[str] | None:
    """Tags that define the game may be typed loosely, but are never passed over as prose."""
    if tag := _TAG.match(text):
        return tag
    start, tag = _TAG_START.match(text), _LOOSE_TAG.match(text)
    if start is None:
        return None
    if tag_key(start[1]) not in GAME_TAGS:
        return tag if any(quote in text for quote in '"“”') else None
    if tag:
        return tag
    raise fault(number, f'the {start[1][:64]} tag is not closed: write it on one line, as [{start[1][:64]} "…"]')


def _unescape(value: str) -> str:
    return _ESCAPE.sub(lambda match: chr(int(match[1][1:], 16)) if match[1][1:] else match[1], value)


def _drop_comments(text: str, number: int) -> tuple[str, bool]:
    """The line without its comments, and whether it ends inside braces."""
    comments = _COMMENT.findall(text)
    rest = _COMMENT.sub(" ", text).translate(dict.fromkeys(map(ord, _INVISIBLE))).strip()
    last = comments[-1] if comments else ""
    if rest and last.startswith(";") and _is_bare_move(last[1:].partition(";")[0]):
        raise fault(number, "“;” starts a comment, yet a move follows it: put each move on a line of its own")
    return rest, last.startswith("{") and not last.endswith("}")


def _is_bare_move(text: str) -> bool:
    verb, *rest = " ".join(split_moves(text)).lower().split() or [""]
    return verb in _VERBS and all(word in _VERBS or word[0] == "@" or _CARD.fullmatch(word) for word in rest)
