"""Drives Firefox in a window under Xvfb. Keys and the mouse are the X server's, from xdotool, so
Firefox's own menus get them as they would a player's. Scripts run through Marionette."""

import base64
import contextlib
import json
import os
import pathlib
import shutil
import socket
import subprocess
import tempfile

from waiting import PATIENCE_S, until

PREFERENCES = {
    "marionette.port": 0,
    # Marionette would have a page believe that it always has the focus.
    "focusmanager.testmode": False,
    # It looks up no names, so it calls nobody.
    "network.dns.disabled": True,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "media.volume_scale": "0.0",
    # Downloads go to the folder that is named, and open no panel that would take the keys.
    "browser.download.folderList": 2,
    "browser.download.alwaysOpenPanel": False,
}
KEYSYMS = {
    "AltLeft": "Alt_L",
    "BracketLeft": "bracketleft",
    "ControlLeft": "Control_L",
    "Enter": "Return",
    "Quote": "apostrophe",
    "ShiftLeft": "Shift_L",
    "Space": "space",
}
LEFT_BUTTON, WHEEL_DOWN = 1, 5
RUN = """const [script, done] = arguments;
    new Promise((resolve) => resolve(window.eval(script)))
        .then((value) => done({ value }), (fault) => done({ fault: `${fault}` }));"""


def keysym(code):
    if code.startswith(("Key", "Digit")):
        return code[-1].lower()
    return KEYSYMS.get(code, code.removeprefix("Arrow"))


class Firefox:
    def __init__(self, preferences=None):
        program = shutil.which("firefox-esr") or shutil.which("firefox")
        if not program:
            raise FileNotFoundError("firefox is not on the PATH")
        with contextlib.ExitStack() as self.running:
            home = pathlib.Path(self.running.enter_context(tempfile.TemporaryDirectory()))
            self.environment = {"PATH": os.environ["PATH"], "HOME": str(home)}
            self.start_desktop()
            self.downloads = home / "downloads"
            self.downloads.mkdir()
            folder = {"browser.download.dir": str(self.downloads)}
            chosen = {**PREFERENCES, **folder, **(preferences or {})}.items()
            lines = (f'user_pref("{name}", {json.dumps(value)});\n' for name, value in chosen)
            (home / "user.js").write_text("".join(lines))
            self.start(program, "--marionette", "--no-remote", "--profile", home)
            self.connect(home / "MarionetteActivePort")
            self.running = self.running.pop_all()

    def start(self, *command, output=subprocess.DEVNULL):
        process = subprocess.Popen(command, env=self.environment, stdout=output, stderr=subprocess.DEVNULL)
        self.running.enter_context(process)
        self.running.callback(process.terminate)
        return process

    def start_desktop(self):
        screen = ["-screen", "0", "1024x900x24", "-noreset"]
        server = self.start("Xvfb", "-displayfd", "1", *screen, output=subprocess.PIPE)
        self.environment["DISPLAY"] = f":{int(server.stdout.readline())}"
        self.start("openbox", "--startup", "echo ready", output=subprocess.PIPE).stdout.readline()

    def connect(self, port_file):
        port = until(lambda: port_file.exists() and port_file.read_text(), "Firefox to start")
        connection = socket.create_connection(("127.0.0.1", int(port)), PATIENCE_S)
        self.stream = self.running.enter_context(self.running.enter_context(connection).makefile("rwb"))
        self.receive()
        self.call("WebDriver:NewSession")
        self.call("WebDriver:SetWindowRect", x=0, y=0, width=900, height=800)
        # This tab stays, since the window would close with its last one.
        self.first_tab = self.current_tab = self.call("WebDriver:GetWindowHandle")["value"]

    def close(self):
        with self.running:
            self.call("Marionette:Quit")

    def new_tab(self):
        return Tab(self)

    def call(self, command, **params):
        message = json.dumps([0, 1, command, params]).encode()
        self.stream.write(b"%d:%s" % (len(message), message))
        self.stream.flush()
        _, _, fault, result = self.receive()
        if fault:
            raise RuntimeError(f"{command}: {fault['message']}")
        return result

    def receive(self):
        length = b""
        while (byte := self.stream.read(1)).isdigit():
            length += byte
        if byte != b":":
            raise RuntimeError("Firefox does not answer")
        return json.loads(self.stream.read(int(length)))

    def switch_to(self, tab, focus=False):
        if focus or tab != self.current_tab:
            self.call("WebDriver:SwitchToWindow", handle=tab, focus=focus)
            self.current_tab = tab

    def xdotool(self, *words):
        subprocess.run(["xdotool", *map(str, words)], env=self.environment, check=True)


class Tab:
    """Its input arrives some time after the call that makes it."""

    def __init__(self, browser):
        self.browser = browser
        browser.xdotool("mousemove", 1023, 899)
        self.handle = browser.call("WebDriver:NewWindow", type="tab")["handle"]
        self.bring_to_front()

    def close(self):
        if self.handle in self.browser.call("WebDriver:GetWindowHandles"):
            self.call("WebDriver:CloseWindow")
            self.browser.switch_to(self.browser.first_tab)

    def bring_to_front(self):
        self.browser.switch_to(self.handle, focus=True)

    def call(self, command, **params):
        self.browser.switch_to(self.handle)
        return self.browser.call(command, **params)

    def run(self, script):
        answer = self.call("WebDriver:ExecuteAsyncScript", script=RUN, args=[script])["value"]
        if "fault" in answer:
            raise RuntimeError(f"{script}: {answer['fault']}")
        return answer.get("value")

    def go(self, address=None):
        """With no address, it reloads."""
        if address:
            self.call("WebDriver:Navigate", url=address)
        else:
            # Marionette's own reload is the hard one, which goes past a service worker.
            self.run("window.isOld = true; setTimeout(() => location.reload())")
            until(self.has_reloaded, "the reload")

    def has_reloaded(self):
        # A script fails if its page goes meanwhile.
        with contextlib.suppress(RuntimeError, TypeError):
            return self.run("!window.isOld && document.readyState === 'complete'")

    def press(self, chord):
        """A chord is a key's code, or several with + between them."""
        keys = [keysym(code) for code in chord.split("+")]
        self.browser.xdotool("keydown", *keys, "keyup", *reversed(keys))

    def move_mouse(self, x, y, *then):
        left, top = self.run("[mozInnerScreenX, mozInnerScreenY]")
        self.browser.xdotool("mousemove", round(left + x), round(top + y), *then)

    def click(self, x, y):
        self.move_mouse(x, y, "click", LEFT_BUTTON)

    def wheel_down(self, x, y):
        self.move_mouse(x, y, "click", WHEEL_DOWN)

    def screenshot(self):
        return base64.b64decode(self.call("WebDriver:TakeScreenshot", full=False)["value"])
