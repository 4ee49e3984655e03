"""A plain static host, with none of the headers that threads would need."""

import functools
import http.server
import threading
from pathlib import Path


class QuietHandler(http.server.SimpleHTTPRequestHandler):
    def log_message(self, *_: object) -> None:
        pass


class Host:
    """Serves a folder as a subfolder of the site, as game portals do."""

    def __init__(self, folder: Path, port: int = 0) -> None:
        handler = functools.partial(QuietHandler, directory=folder.parent)
        self.server = http.server.ThreadingHTTPServer(("127.0.0.1", port), handler)
        threading.Thread(target=self.server.serve_forever, daemon=True).start()
        self.port = self.server.server_port
        self.address = f"http://127.0.0.1:{self.port}/{folder.name}/"

    def stop(self) -> None:
        self.server.shutdown()
        self.server.server_close()
