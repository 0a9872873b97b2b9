"""The interface's language, and how the engine's messages and numbers are put into it."""

from collections.abc import Sequence
from functools import cache, partial
from html import escape

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from engine.document import Document
from engine.messages import Message
from engine.names import source_names
from engine.resources import RESOURCES

INTERFACE_LANGUAGES = {"en": "English", "ru": "Русский", "kk": "Қазақша"}
CATALOGUES = str(RESOURCES / "translations")


def install_language(application: QCoreApplication, code: str) -> None:
    """Use a language, or with an empty code the system's, in place of the one installed before."""
    for translator in application.findChildren(QTranslator):
        application.removeTranslator(translator)
        translator.setParent(None)
    wanted = [code] if code else [name[:2] for name in QLocale.system().uiLanguages()]
    chosen = next((name for name in wanted if name in INTERFACE_LANGUAGES), "en")
    application.setProperty("language", chosen)
    QLocale.setDefault(QLocale(code or chosen) if code or wanted == ["C"] else QLocale.system())
    for name, folder in (
        ("qtbase", QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)),
        ("skimlight", CATALOGUES),
    ):
        translator = QTranslator(application)
        if translator.load(f"{name}_{chosen}", folder):
            application.installTranslator(translator)


def interface_language() -> str:
    application = QCoreApplication.instance()
    return (application and application.property("language")) or "en"


def say(message: Message) -> str:
    return message.render(partial(QCoreApplication.translate, "engine"))


def say_in(language: str, message: Message) -> str:
    """For the processes that summarize a folder, which have no application to ask."""
    return message.render(lambda text: _catalogue(language).translate("engine", text) or text)


@cache
def _catalogue(language: str) -> QTranslator:
    translator = QTranslator()
    translator.load(f"skimlight_{language}", CATALOGUES)
    # It belongs to no thread, since it outlives the worker's that first asks for it.
    translator.moveToThread(None)  # type: ignore[arg-type]
    return translator


def writes_decimal_comma() -> bool:
    """As the reader's spreadsheet does, which follows the system and not this interface."""
    return QLocale.system().decimalPoint() == ","


def whole(number: int) -> str:
    return QLocale().toString(int(number))


def decimal(number: float, digits: int = 3) -> str:
    return _written(f"{number:.{digits}f}")


def significant(number: float) -> str:
    """Methods' scores run from millionths to millions."""
    return whole(round(number)) if abs(number) >= 1000 else _written(f"{number:.3g}")


def _written(number: str) -> str:
    return number.replace(".", QLocale().decimalPoint())


def percent(share: float, digits: int = 0) -> str:
    return f"{decimal(100 * share, digits)}%"


def tip(text: str) -> str:
    """A tooltip that wraps, and in which the reader's text cannot act as markup."""
    return f"<p>{escape(text)}</p>"


def literal(text: str) -> str:
    """The text of a button, tab or menu item, in which & would otherwise name a shortcut."""
    return text.replace("&", "&&")


def document_names(documents: Sequence[Document]) -> list[str]:
    return [say(name) if isinstance(name, Message) else name for name in source_names(documents)]
