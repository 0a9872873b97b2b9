"""The parts of a Word document that do not depend on its text: styles, bullets and packaging."""

from html import escape

WORD = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"
PACKAGE = "http://schemas.openxmlformats.org/package/2006"
RELATION = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
MEDIA = "application/vnd.openxmlformats"
DECLARATION = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n'

HEADING_HALF_POINTS = (36, 28, 24, 22, 22, 22)
GREY = '<w:color w:val="666666"/>'
TYPEWRITER = '<w:rFonts w:ascii="Courier New" w:hAnsi="Courier New"/>'

CONTENT_TYPES = f"""<Types xmlns="{PACKAGE}/content-types">
<Default Extension="rels" ContentType="{MEDIA}-package.relationships+xml"/>
<Default Extension="xml" ContentType="application/xml"/>
<Override PartName="/word/document.xml"
 ContentType="{MEDIA}-officedocument.wordprocessingml.document.main+xml"/>
<Override PartName="/word/styles.xml"
 ContentType="{MEDIA}-officedocument.wordprocessingml.styles+xml"/>
<Override PartName="/word/numbering.xml"
 ContentType="{MEDIA}-officedocument.wordprocessingml.numbering+xml"/>
<Override PartName="/word/settings.xml"
 ContentType="{MEDIA}-officedocument.wordprocessingml.settings+xml"/>
</Types>"""

NUMBERING = f"""<w:numbering xmlns:w="{WORD}">
<w:abstractNum w:abstractNumId="0"><w:lvl w:ilvl="0">
<w:start w:val="1"/><w:numFmt w:val="bullet"/><w:pStyle w:val="ListBullet"/><w:lvlText w:val="•"/>
<w:pPr><w:ind w:left="360" w:hanging="360"/></w:pPr>
</w:lvl></w:abstractNum>
<w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num>
</w:numbering>"""

# Without this, Word opens the file in its compatibility mode.
SETTINGS = f"""<w:settings xmlns:w="{WORD}"><w:compat>
<w:compatSetting w:name="compatibilityMode" w:uri="http://schemas.microsoft.com/office/word"
 w:val="15"/>
</w:compat></w:settings>"""


def fixed_parts(language: str) -> dict[str, bytes]:
    """Each part by its name in the archive. The language is for Word's spelling checker."""
    parts = {
        "[Content_Types].xml": CONTENT_TYPES,
        "_rels/.rels": _relationships(officeDocument="word/document.xml"),
        "word/_rels/document.xml.rels": _relationships(
            styles="styles.xml", numbering="numbering.xml", settings="settings.xml"
        ),
        "word/styles.xml": _styles(language),
        "word/numbering.xml": NUMBERING,
        "word/settings.xml": SETTINGS,
    }
    return {name: (DECLARATION + content).encode() for name, content in parts.items()}


def _relationships(**targets: str) -> str:
    links = "".join(
        f'<Relationship Id="rId{number}" Type="{RELATION}/{kind}" Target="{target}"/>'
        for number, (kind, target) in enumerate(targets.items(), 1)
    )
    return f'<Relationships xmlns="{PACKAGE}/relationships">{links}</Relationships>'


def _styles(language: str) -> str:
    headings = "".join(
        _style(
            f"Heading{level}",
            f"heading {level}",
            f'<w:keepNext/><w:spacing w:before="280" w:after="80"/>'
            f'<w:outlineLvl w:val="{level - 1}"/>',
            f'<w:b/><w:sz w:val="{size}"/>',
        )
        for level, size in enumerate(HEADING_HALF_POINTS, 1)
    )
    return f"""<w:styles xmlns:w="{WORD}"><w:docDefaults>
<w:rPrDefault><w:rPr><w:rFonts w:ascii="Calibri" w:hAnsi="Calibri"/><w:sz w:val="22"/>
<w:lang w:val="{escape(language)}"/></w:rPr></w:rPrDefault>
<w:pPrDefault><w:pPr>
<w:spacing w:after="140" w:line="276" w:lineRule="auto"/></w:pPr></w:pPrDefault>
</w:docDefaults>
<w:style w:type="paragraph" w:default="1" w:styleId="Normal">
<w:name w:val="Normal"/><w:qFormat/></w:style>
{headings}
{_style("ListBullet", "List Bullet", '<w:numPr><w:numId w:val="1"/></w:numPr>', "")}
{_style("Aside", "Aside", "", GREY + '<w:sz w:val="20"/>')}
{_style("Code", "Code", '<w:spacing w:after="0"/>', TYPEWRITER + '<w:sz w:val="18"/>')}
</w:styles>"""


def _style(identifier: str, name: str, paragraph: str, run: str) -> str:
    return (
        f'<w:style w:type="paragraph" w:styleId="{identifier}"><w:name w:val="{name}"/>'
        f'<w:basedOn w:val="Normal"/><w:qFormat/><w:pPr>{paragraph}</w:pPr><w:rPr>{run}</w:rPr>'
        "</w:style>"
    )
