from tests.readers.files import OPEN_DOCUMENT, open_document, read

STYLES = f"""<office:document-styles {OPEN_DOCUMENT}>
<style:style style:name="Clause" style:list-style-name="Clauses"/>
<text:outline-style><text:outline-level-style text:level="1" style:num-format="I"/>
</text:outline-style>
<text:list-style style:name="Clauses"><text:list-level-style-number text:level="1"
 style:num-format="1" style:num-suffix="." style:num-list-format="§%1%:"/></text:list-style>
</office:document-styles>"""


def texts(body):
    return read("a.odt", open_document(body, **{"styles.xml": STYLES})).text.splitlines()


def test_a_list_without_a_style_has_that_of_its_paragraphs():
    item = '<text:list-item {}><text:p text:style-name="Clause">Pay.</text:p></text:list-item>'
    items = item.format('text:start-value="0"') + item.format("")
    assert texts(f"<text:list>{items}</text:list>") == ["§0: Pay.", "§1: Pay."]


def test_the_numbers_of_headings_can_start_again():
    settings = ("", "", 'text:restart-numbering="true"', 'text:start-value="9"')
    body = "".join(f"<text:h {one}>Rent</text:h>" for one in settings)
    assert texts(body) == ["I Rent", "II Rent", "I Rent", "IX Rent"]
