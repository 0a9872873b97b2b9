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
    with LOCK, closing(filled_in(pdf, number)) as page:
        yield page


def filled_in(pdf: pdfium.PdfDocument, number: int) -> pdfium.PdfPage:
    """PDFium neither reads nor draws a form's answers until they are made part of the page.

    That changes `pdf` in memory. The caller holds the lock, and closes the page.
    """
    page = pdf[number]
    if not has_fields(page):
        return page
    with closing(page):
        raw.FPDFPage_Flatten(page, raw.FLAT_NORMALDISPLAY)
    return pdf[number]


def has_fields(page: pdfium.PdfPage) -> bool:
    if page.pdf.get_formtype() == raw.FORMTYPE_NONE:
        return False
    kinds = set()
    for index in range(raw.FPDFPage_GetAnnotCount(page)):
        annotation = raw.FPDFPage_GetAnnot(page, index)
        kinds.add(raw.FPDFAnnot_GetSubtype(annotation))
        raw.FPDFPage_CloseAnnot(annotation)
    return raw.FPDF_ANNOT_WIDGET in kinds


def check_has_pages(pdf: pdfium.PdfDocument, name: str) -> None:
    """A dynamic XFA form has only a page that asks for another reader."""
    with LOCK:
        dynamic = pdf.get_formtype() == raw.FORMTYPE_XFA_FULL
    if dynamic:
        raise SkimlightError(
            Message("{name} is a kind of form that only Adobe's programs can show.", name=name),
            Message("Open it in Adobe Reader, print it to a new PDF, and open that."),
        )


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
