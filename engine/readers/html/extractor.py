"""trafilatura's `extract`, imported so that its downloader, which is never used, does nothing.

On import that would remark on proxies, and urllib3 under it would bind a socket to try out IPv6.
"""

import socket
import warnings

__all__ = ["extract"]

_has_ipv6, socket.has_ipv6 = socket.has_ipv6, False
try:
    with warnings.catch_warnings(action="ignore"):
        from trafilatura import extract
finally:
    socket.has_ipv6 = _has_ipv6
