import ast
import importlib
import re
import subprocess
import sys
from string import Formatter

import pytest
from PySide6.QtCore import QLibraryInfo, QLocale, QTranslator
from PySide6.QtWidgets import QDialogButtonBox, QLineEdit, QMenu, QToolButton

from engine.messages import Message
from gui.theme import CODE_FONTS, READING_FONTS
from gui.translation import INTERFACE_LANGUAGES, install_language, say_in
from scripts import translations
from scripts.translations import CATALOGUES, ROOT, Text, read, source_files

in_each_translation = pytest.mark.parametrize("code", CATALOGUES)
in_each_language = pytest.mark.parametrize("code", INTERFACE_LANGUAGES)


@pytest.fixture(scope="module")
def texts():
    return translations.texts_in_code()


@pytest.fixture
def speak(qapp):
    locale = QLocale()
    yield lambda code: install_language(qapp, code)
    install_language(qapp, "en")
    QLocale.setDefault(locale)


def nodes_in(*packages):
    for path in source_files(*packages):
        for node in ast.walk(ast.parse(path.read_bytes())):
            yield path.relative_to(ROOT).as_posix(), node


def text_given_to(node):
    """The argument that a call hands over for translation."""
    match node:
        case ast.Call(ast.Attribute(attr="tr") | ast.Name("Message"), [text, *_]):
            return text
        case ast.Call(ast.Attribute(ast.Name("QCoreApplication"), "translate"), [_, text, *_]):
            return text


def fields(template):
    return {tuple(field) for _, *field in Formatter().parse(template) if field[0] is not None}


def titles(menu):
    return [action.text().replace("&", "") for action in menu.actions()]


# The catalogues


def test_every_language_in_the_menu_has_a_catalogue():
    assert set(INTERFACE_LANGUAGES) == {"en", *CATALOGUES}


@in_each_translation
def test_the_catalogue_translates_exactly_the_texts_in_the_code(code, texts):
    catalogue = read(CATALOGUES[code])
    finished = {text for text in catalogue if catalogue[text] and not text.is_qts_own}
    assert finished == texts, "run python -m scripts.translations"


@in_each_translation
def test_translations_keep_placeholders_and_accelerators(code):
    for (_, english), translation in read(CATALOGUES[code]).items():
        assert fields(translation) == fields(english), english
        for mark in ("&", "%1"):
            assert translation.count(mark) == english.count(mark), english


@in_each_translation
def test_the_compiled_catalogue_matches_its_source(code, qapp):
    compiled = QTranslator()
    assert compiled.load(str(CATALOGUES[code].with_suffix(".qm")))
    catalogue = read(CATALOGUES[code])
    assert {text: compiled.translate(*text) for text in catalogue} == catalogue


def test_the_texts_translated_on_behalf_of_qt_are_ones_that_qt_has(qapp):
    russian = QTranslator()
    assert russian.load("qtbase_ru", QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath))
    own = [text for text in read(CATALOGUES["kk"]) if text.is_qts_own]
    assert own
    assert [text for text in own if not russian.translate(*text)] == []


def test_an_update_drops_old_texts_and_keeps_moved_ones_and_qts(tmp_path):
    gone, moved, qts = Text("A", "Gone"), Text("A", "&Moved"), Text("QLineEdit", "Delete")
    arrived, new, given = Text("QualityPanel", "&Moved"), Text("A", "New"), Text("A", "Given")
    old = {gone: "Жоқ", moved: "&Көшті", qts: "Жою"}
    updated = translations.updated(old, {arrived, new, given}, {"Given": "Берілді"})
    translations.write(updated, "kk", tmp_path / "kk.ts")
    assert read(tmp_path / "kk.ts") == {arrived: "&Көшті", new: "", given: "Берілді", qts: "Жою"}


# The code


def test_every_text_given_for_translation_is_collected(texts):
    collected = {text.english for text in texts}
    missed = [
        path
        for path, node in nodes_in("engine", "gui")
        if (text := text_given_to(node)) and getattr(text, "value", None) not in collected
    ]
    assert missed == ["engine/work/decoding.py"]  # which reads back templates that were saved


def test_no_wording_in_the_window_bypasses_translation():
    wording = re.compile(r"\s*[A-Z][a-z]+(?:[ .:?…]|$)|.*\b[a-z]{2,} [a-z]{2,}\b")
    allowed, found = set(), set()
    for path, node in nodes_in("gui"):
        allowed.add(text_given_to(node))
        match node:
            case ast.Expr(ast.Constant() as text) | ast.Call(ast.Name("TypeVar"), [text]):
                allowed.add(text)
            case ast.Constant(str(text)) if node not in allowed and wording.match(text):
                found.add((path, text.strip()))
    names = {"Skimlight", "Fusion", "English", *READING_FONTS, *CODE_FONTS}
    never_in_the_window = {"gui/self_test.py", "gui/results.py"}
    assert {
        (path, text)
        for path, text in found
        if text not in names and path not in never_in_the_window
    } == set()


@in_each_translation
def test_each_class_finds_its_texts_when_the_program_runs(code, speak):
    speak(code)
    classes = {
        node.name: getattr(importlib.import_module(path[:-3].replace("/", ".")), node.name)
        for path, node in nodes_in("gui")
        if isinstance(node, ast.ClassDef) and not node.col_offset
    }
    for text, translation in read(CATALOGUES[code]).items():
        if text.context[0].isupper() and not text.is_qts_own:
            assert classes[text.context].tr(text.english) == translation


def test_a_message_inside_a_message_is_translated_without_an_application():
    message = Message("Source: {name}", name=Message("Text {number}", number=2))
    assert say_in("ru", message) == "Источник: Текст 2"
    assert say_in("kk", message) == "Дереккөз: 2-мәтін"


# The window


@pytest.mark.parametrize(
    ("code", "menus", "method", "error"),
    [
        ("ru", "Файл Правка Конспект Вид Справка", "Автоматический", "Файл «a.txt» пуст."),
        ("kk", "Файл Өңдеу Түйін Көрініс Анықтама", "Автоматты", "«a.txt» файлы бос."),
    ],
)
def test_menus_methods_and_errors_are_in_the_language(speak, launch, code, menus, method, error):
    speak(code)
    user = launch()
    assert titles(user.window.menuBar()) == menus.split()
    assert user.window.toolbar.method.currentText() == method
    user.open_text("", "a.txt")
    assert user.notice.startswith(error)


@pytest.mark.parametrize(
    ("code", "cancel", "copy"), [("ru", "Отмена", "Копировать"), ("kk", "Бас тарту", "Көшіру")]
)
def test_qts_own_buttons_and_menus_are_in_the_language(speak, code, cancel, copy):
    speak(code)
    box, field = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel), QLineEdit()
    assert box.buttons()[0].text() == cancel
    entries = [title.partition("\t")[0] for title in titles(field.createStandardContextMenu())]
    assert copy in entries
    assert not re.search("[A-Za-z]", "".join(entries))


def test_the_language_chosen_in_the_menu_is_used_at_the_next_start(user):
    menu = user.window.menus.interface
    user.choose(next(action for action in menu.actions() if action.text() == "Қазақша"))
    assert "next time you start" in user.notice
    user.store.sync()
    start = (
        "import sys, pathlib\n"
        "from gui.application import Application, QSettings\n"
        "settings = QSettings(sys.argv[1], QSettings.Format.IniFormat)\n"
        "window = Application().make_window(settings, pathlib.Path(sys.argv[2]))\n"
        "sys.stdout.buffer.write(window.menuBar().actions()[-1].iconText().encode())\n"
        "window.close()"
    )
    command = [sys.executable, "-c", start, user.store.fileName(), user.folder / "again"]
    shown = subprocess.run(command, cwd=ROOT, stdout=subprocess.PIPE, check=True).stdout
    assert shown.decode() == "Анықтама"


@in_each_language
def test_no_menu_gives_one_accelerator_to_two_entries(speak, launch, code):
    speak(code)
    window = launch().window
    for menu in (window.menuBar(), *window.findChildren(QMenu)):
        keys = re.findall("&(.)", " ".join(action.text() for action in menu.actions()).lower())
        assert sorted(keys) == sorted(set(keys)), titles(menu)


@in_each_language
def test_the_window_fits_a_small_screen(speak, launch, code):
    speak(code)
    user = launch()
    user.window.resize(1024, 640)
    user.open_text()
    user.state.change_view(why=True)
    panels, toolbar = user.panels, user.window.toolbar
    for panel in (panels.scores, panels.missing, panels.quality, panels.compare, panels.summary):
        user.show_panel(panel)
        assert user.window.size().toTuple() == (1024, 640)
    assert toolbar.export.isVisible()
    buttons = [one for one in user.window.findChildren(QToolButton) if one.isVisible()]
    assert [one.text() for one in buttons if one.width() < one.sizeHint().width()] == []
