"""A plain static host on this machine, which has the site under a sub-path."""

from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

SUB_PATH = "/clubs/ours/"


class _Handler(SimpleHTTPRequestHandler):
    def __init__(self, host, *arguments):
        self.host = host
        super().__init__(*arguments, directory=host.folder)

    def do_GET(self):
        path = self.path.removeprefix(SUB_PATH)
        self.host.asked.append(path)
        if path == self.path or path in self.host.withheld:
            self.send_error(404)
        else:
            self.path = f"/{path}"
            # Two builds may be of the same second.
            del self.headers["If-Modified-Since"]
            super().do_GET()

    def log_message(self, *arguments):
        pass


class Host:
    """`asked` lists every path that was asked for, and those in `withheld` are not found."""

    def __init__(self, folder):
        self.folder, self.asked, self.withheld = folder, [], set()
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), partial(_Handler, self))
        self.origin = f"http://127.0.0.1:{self._server.server_port}"
        self.address = self.origin + SUB_PATH
        Thread(target=self._server.serve_forever, daemon=True).start()

    def stop(self):
        self._server.shutdown()
        self._server.server_close()
