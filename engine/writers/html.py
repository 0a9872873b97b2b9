"""The summary as a web page.

Its styles are inline and few, so that they survive the clipboard and Qt can print them.
"""

from collections.abc import Iterable
from html import escape
from itertools import groupby

from engine.progress import Progress
from engine.writers.contents import summary_paragraphs, title
from engine.writers.export import Export, Written
from engine.writers.paragraphs import Look, Paragraph, Role, Run

PAGE = """\
<!DOCTYPE html>
<html lang="{language}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<style>
@media screen {{
  html {{ padding: 2em 1em; font: 1.1em/1.55 Georgia, serif; overflow-wrap: break-word }}
  html > body {{ max-width: 40em; margin: auto }}
}}
span {{ print-color-adjust: exact }}
</style>
</head>
<body>
{body}
</body>
</html>
"""
STYLES = {
    Role.ASIDE: "color: #666666",
    Role.CODE: "font-family: monospace; white-space: pre-wrap; margin: 0",
    Look.QUIET: "color: #666666",
    Look.MARKED: "background-color: #fff0a0; color: #000000",
}


def write(export: Export, progress: Progress) -> Written:
    return page(export, summary_paragraphs(export, progress))


def page(export: Export, paragraphs: Iterable[Paragraph]) -> Written:
    body = []
    for role, group in groupby(paragraphs, lambda paragraph: paragraph.role):
        elements = [_element(paragraph) for paragraph in group]
        body += ["<ul>", *elements, "</ul>"] if role is Role.BULLET else elements
    language = escape(export.summary.analysis.languages[0].code)
    text = PAGE.format(language=language, title=escape(title(export)), body="\n".join(body))
    return Written.from_text(text)


def _element(paragraph: Paragraph) -> str:
    tag = {Role.HEADING: f"h{paragraph.level}", Role.BULLET: "li"}.get(paragraph.role, "p")
    attributes = f' style="{STYLES[paragraph.role]}"' if paragraph.role in STYLES else ""
    if paragraph.right_to_left:
        attributes += ' dir="rtl"'
    return f"<{tag}{attributes}>{''.join(_span(run) for run in paragraph.runs)}</{tag}>"


def _span(run: Run) -> str:
    text = escape(run.text, quote=False)
    return f'<span style="{STYLES[run.look]}">{text}</span>' if run.look in STYLES else text
