"""The campaign as Markdown or JSON. Neither holds a secret."""

import json
import re
from collections.abc import Iterator

from sayroll.interpreter.core.journal.codec import encode
from sayroll.interpreter.core.reply import printable
from sayroll.interpreter.core.view import View
from sayroll.interpreter.features.history.listing import described
from sayroll.interpreter.features.history.recap import played
from sayroll.interpreter.game import Sheet
from sayroll.interpreter.game.definition import roster_of, sides_of

EXPORT_VERSION = 1


def as_json(view: View) -> str:
    document = {
        "version": EXPORT_VERSION,
        "campaign": view.journal.name,
        "games": {game.id: encode(view.world.get(game), secrets=False) for game in played(view)},
        "history": [described(entry) for entry in view.journal.in_force()][::-1],
    }
    return json.dumps(document, indent=1) + "\n"


def as_markdown(view: View) -> str:
    lines = [f"# {_text(view.journal.name)}"]
    for game in played(view):
        lines += ["", f"## {_text(game.title)}"]
        state = view.world.get(game)
        margins = roster.margins(state, sides_of(game, state)) if (roster := roster_of(game)) else []
        for sheet in (*game.sheets(state), *margins):
            lines += _table(sheet)
    day = None
    for entry in reversed(list(view.journal.in_force())):
        if entry.at[:10] != day:
            day = entry.at[:10]
            lines += ["", f"## Play on {day}", ""]
        record = entry.record
        lines.append(f"- **{_text(record.command)}**: {_text(record.verdict)}")
        lines += [f"  - {_text(note.text)}" for note in record.notes if note.shown]
    return "\n".join(lines) + "\n"


def _table(sheet: Sheet) -> Iterator[str]:
    if sheet.title:
        yield from ("", f"### {_text(sheet.title)}")
    if sheet.rows:
        headers = sheet.headers or [""] * len(sheet.rows[0])
        header, *rows = (f"| {' | '.join(_text(str(cell)) for cell in row)} |" for row in (headers, *sheet.rows))
        yield from ("", header, "|" + "---|" * len(headers), *rows)


def _text(text: str) -> str:
    """Players' words stay words: no markup, HTML, list item or, once pasted in a spreadsheet, formula."""
    text = re.sub(r"[\\`*_\[\]|~#$]|^[-+=@]", r"\\\g<0>", printable(text.replace("\n", " ")).strip())
    text = re.sub(r"^(\d+)([.)])(?= )", r"\1\\\2", text)
    return text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")
