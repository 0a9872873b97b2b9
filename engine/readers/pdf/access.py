"""The way in to PDFium, which is not thread-safe: every call to it is made under one lock."""

import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from engine.messages import Message, PasswordError, SkimlightError
from engine.readers.refusals import copy_protected, cut_short, damaged

LOCK = threading.RLock()
TAIL = 1 << 16  # bytes; some programs pad a file after its end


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
    if code not in (raw.FPDF_ERR_PASSWORD, raw.FPDF_ERR_SECURITY):
        raise broken(data, name)
    raise _locked(code, name, bool(password))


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


def is_cut_short(data: bytes) -> bool:
    return b"%%EOF" not in data[-TAIL:]


def broken(data: bytes, name: str) -> SkimlightError:
    return cut_short(name) if is_cut_short(data) else damaged(name)


def _locked(code: int | None, name: str, had_password: bool) -> SkimlightError:
    if code == raw.FPDF_ERR_SECURITY:
        return copy_protected(name)
    if had_password:
        return PasswordError(
            Message("That password does not open {name}.", name=name),
            Message("Check the keyboard's language and Caps Lock, and try again."),
        )
    return PasswordError(
        Message("{name} is locked.", name=name), Message("Enter its password to open it.")
    )
