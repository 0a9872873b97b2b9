"""The way in to PDFium, which is not thread-safe: every call to it is made under one lock."""

import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from engine.messages import Message, PasswordError, SkimlightError
from engine.readers.refusals import damaged

LOCK = threading.RLock()


def load(data: bytes, password: str | None, name: str = "PDF") -> pdfium.PdfDocument:
    """The caller closes the document, under the lock."""
    with LOCK:
        try:
            return pdfium.PdfDocument(data, password)
        except pdfium.PdfiumError as error:
            code = error.err_code
        # One password may be given for many files, and this one may open without any.
        if password and code == raw.FPDF_ERR_PASSWORD:
            with suppress(pdfium.PdfiumError):
                return pdfium.PdfDocument(data)
    raise _refusal(code, name, bool(password))


@contextmanager
def opened(data: bytes, password: str | None, name: str = "PDF") -> Iterator[pdfium.PdfDocument]:
    pdf = load(data, password, name)
    try:
        yield pdf
    finally:
        with LOCK:
            pdf.close()


@contextmanager
def page_of(pdf: pdfium.PdfDocument, number: int) -> Iterator[pdfium.PdfPage]:
    """A page, with the lock held. Closing it closes its text too."""
    with LOCK, closing(pdf[number]) as page:
        yield page


def _refusal(code: int | None, name: str, had_password: bool) -> SkimlightError:
    if code == raw.FPDF_ERR_PASSWORD and had_password:
        return PasswordError(
            Message("That password does not open {name}.", name=name),
            Message("Check the keyboard's language and Caps Lock, and try again."),
        )
    if code == raw.FPDF_ERR_PASSWORD:
        return PasswordError(
            Message("{name} is locked.", name=name), Message("Enter its password to open it.")
        )
    if code == raw.FPDF_ERR_SECURITY:
        return SkimlightError(
            Message("{name} is protected in a way that Skimlight cannot open.", name=name),
            Message("Ask its sender for a copy without the protection."),
        )
    return damaged(name)
