"""A static server at its plainest: it does not compress, and knows only two MIME types."""

import contextlib
import http.server
import pathlib
import threading

TYPES = {".html": "text/html", ".js": "text/javascript"}


class Server(http.server.ThreadingHTTPServer):
    """Each has a port of its own, and so a fresh storage in the browser."""

    def __init__(self, files):
        super().__init__(("127.0.0.1", 0), Handler)
        self.files = files
        # Headers that replace the usual ones, by the name of the file.
        self.headers = {}
        # The files that were asked for, each with the bytes of its last answer.
        self.asked = {}
        # While it is away, it hangs up on every request for a file.
        self.is_away = False
        self.stalls = {}
        # The uncaught errors that probes.js has posted.
        self.faults = []
        self.address = f"http://127.0.0.1:{self.server_port}/"
        threading.Thread(target=self.serve_forever, args=[0.05], daemon=True).start()

    @contextlib.contextmanager
    def stalling(self, name):
        """Requests for this file get their answers only at the end."""
        self.stalls[name] = threading.Event()
        try:
            yield
        finally:
            self.stalls[name].set()

    def close(self):
        self.shutdown()
        self.server_close()


class Handler(http.server.BaseHTTPRequestHandler):
    def do_GET(self):
        if self.server.is_away:
            return
        path = self.path.partition("?")[0]
        name = (path + "index.html" if path.endswith("/") else path).lstrip("/")
        if name in self.server.stalls:
            self.server.stalls[name].wait()
        body = self.server.files.get(name, b"")
        status = "200 OK" if name in self.server.files else "404 Not Found"
        kind = TYPES.get(pathlib.PurePath(name).suffix, "text/plain")
        headers = {"Content-Type": kind, "Content-Length": len(body), **self.server.headers.get(name, {})}
        lines = [f"HTTP/1.0 {status}", *(f"{header}: {value}" for header, value in headers.items())]
        answer = "\r\n".join([*lines, "", ""]).encode() + body
        self.server.asked[name] = len(answer)
        self.wfile.write(answer)

    def do_POST(self):
        self.server.faults.append(self.rfile.read(int(self.headers["Content-Length"])).decode())
        self.wfile.write(b"HTTP/1.0 204 No Content\r\n\r\n")
