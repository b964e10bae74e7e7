"""A static server at its plainest: it does not compress, and knows no MIME type but HTML's."""

import http.server
import threading


class Server(http.server.ThreadingHTTPServer):
    """Each has a port of its own, and so a fresh storage in the browser."""

    def __init__(self, files):
        super().__init__(("127.0.0.1", 0), Handler)
        self.files = files
        # Headers that replace the usual ones, by the name of the file.
        self.headers = {}
        self.bytes_sent = 0
        # The uncaught errors that probes.js has posted.
        self.faults = []
        self.address = f"http://127.0.0.1:{self.server_port}/"
        threading.Thread(target=self.serve_forever, args=[0.05], daemon=True).start()

    def close(self):
        self.shutdown()
        self.server_close()


class Handler(http.server.BaseHTTPRequestHandler):
    def do_GET(self):
        name = self.path.partition("?")[0].lstrip("/") or "index.html"
        body = self.server.files.get(name, b"")
        status = "200 OK" if name in self.server.files else "404 Not Found"
        kind = "text/html" if name.endswith(".html") else "text/plain"
        headers = {"Content-Type": kind, "Content-Length": len(body), **self.server.headers.get(name, {})}
        lines = [f"HTTP/1.0 {status}", *(f"{header}: {value}" for header, value in headers.items())]
        answer = "\r\n".join([*lines, "", ""]).encode() + body
        self.server.bytes_sent += len(answer)
        self.wfile.write(answer)

    def do_POST(self):
        self.server.faults.append(self.rfile.read(int(self.headers["Content-Length"])).decode())
        self.wfile.write(b"HTTP/1.0 204 No Content\r\n\r\n")
