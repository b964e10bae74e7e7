"""Drives a headless Chromium through its DevTools pipe."""

import base64
import contextlib
import json
import os
import pathlib
import select
import shutil
import subprocess
import tempfile
import time

from waiting import PATIENCE_S, until

FLAGS = [
    "--headless",
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--mute-audio",
    "--remote-debugging-pipe",
]
MODIFIER_BITS = {"AltLeft": 1, "ControlLeft": 2}
# Chromium moves the focus, or scrolls, only for a key that comes with its Windows code.
WINDOWS_CODES = {"Tab": 9, "Space": 32, "End": 35, "ArrowDown": 40}
NOTCH_PX = 120
STOP_S = 0.3


class Chromium:
    def __init__(self, *flags, preferences=None):
        program = shutil.which("chromium")
        if not program:
            raise FileNotFoundError("chromium is not on the PATH")
        self.profile = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
        os.mkdir(f"{self.profile.name}/Default")
        with open(f"{self.profile.name}/Default/Preferences", "w") as file:
            json.dump(preferences or {}, file)
        flags = [*FLAGS, *flags, f"--user-data-dir={self.profile.name}"]
        if os.geteuid() == 0:
            flags.append("--no-sandbox")
        # Chromium reads commands from descriptor 3, and answers on 4.
        command = ["sh", "-c", 'exec "$@" 3<&0 4>&1 </dev/null >/dev/null 2>&1', "sh", program, *flags]
        self.process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        self.unread = b""
        self.last_id = 0
        self.events = []
        self.downloads = pathlib.Path(self.profile.name, "downloads")
        self.call("Browser.setDownloadBehavior", behavior="allow", downloadPath=str(self.downloads))

    def new_tab(self):
        return Tab(self)

    def close(self):
        self.send("Browser.close")
        self.process.communicate(timeout=PATIENCE_S)
        self.profile.cleanup()

    def send(self, method, session=None, **params):
        self.last_id += 1
        message = {"id": self.last_id, "method": method, "params": params}
        if session:
            message["sessionId"] = session
        self.process.stdin.write(json.dumps(message).encode() + b"\0")
        self.process.stdin.flush()

    def call(self, method, session=None, **params):
        self.send(method, session, **params)
        while (message := self.receive()).get("id") != self.last_id:
            if "method" in message:
                self.events.append(message)
        if "error" in message:
            raise RuntimeError(f"{method}: {message['error']}")
        return message["result"]

    def receive(self):
        pipe = self.process.stdout.fileno()
        while b"\0" not in self.unread:
            is_ready = select.select([pipe], [], [], PATIENCE_S)[0]
            more = is_ready and os.read(pipe, 1 << 20)
            if not more:
                raise RuntimeError("Chromium does not answer")
            self.unread += more
        message, self.unread = self.unread.split(b"\0", 1)
        return json.loads(message)


class Tab:
    def __init__(self, browser):
        self.browser = browser
        self.target = browser.call("Target.createTarget", url="about:blank")["targetId"]
        self.session = browser.call("Target.attachToTarget", targetId=self.target, flatten=True)["sessionId"]
        self.call("Page.enable")
        self.modifiers = 0
        self.set_screen(800, 600)

    def close(self):
        self.browser.send("Target.closeTarget", targetId=self.target)

    def bring_to_front(self):
        self.call("Page.bringToFront")

    def call(self, method, **params):
        return self.browser.call(method, self.session, **params)

    def events(self, method):
        # Events are read only while a call waits for its answer.
        self.browser.call("Browser.getVersion")
        ours = (event for event in self.browser.events if event.get("sessionId") == self.session)
        return [event["params"] for event in ours if event["method"] == method]

    def run(self, script):
        answer = self.call("Runtime.evaluate", expression=script, awaitPromise=True, returnByValue=True)
        if "exceptionDetails" in answer:
            raise RuntimeError(f"{script}: {answer['result']}")
        return answer["result"].get("value")

    def go(self, address=None):
        """With no address, it reloads."""
        loads = len(self.events("Page.loadEventFired"))
        if address:
            self.call("Page.navigate", url=address)
        else:
            self.call("Page.reload")
        until(lambda: len(self.events("Page.loadEventFired")) > loads, "the page to load")

    def set_screen(self, width, height, density=1, is_phone=False, is_upside_down=False):
        metrics = {"width": width, "height": height, "deviceScaleFactor": density, "mobile": is_phone}
        kind = ("landscape" if width > height else "portrait") + (
            "Secondary" if is_upside_down else "Primary"
        )
        orientation = {"type": kind, "angle": 90 * (width > height) + 180 * is_upside_down}
        self.call("Emulation.setDeviceMetricsOverride", **metrics, screenOrientation=orientation)
        self.call("Emulation.setTouchEmulationEnabled", enabled=is_phone, maxTouchPoints=5)

    def press(self, chord):
        """A chord is a key's code, or several with + between them."""
        codes = chord.split("+")
        for code in codes:
            self.key("rawKeyDown", code)
        for code in reversed(codes):
            self.key("keyUp", code)

    def key(self, kind, code):
        self.modifiers ^= MODIFIER_BITS.get(code, 0)
        names = {"code": code, "key": code, "windowsVirtualKeyCode": WINDOWS_CODES.get(code, 0)}
        self.call("Input.dispatchKeyEvent", type=kind, modifiers=self.modifiers, **names)

    def move_mouse(self, x, y):
        self.call("Input.dispatchMouseEvent", type="mouseMoved", x=x, y=y)

    def click(self, x, y):
        self.move_mouse(x, y)
        for kind in "mousePressed", "mouseReleased":
            self.call("Input.dispatchMouseEvent", type=kind, x=x, y=y, button="left", clickCount=1)

    def wheel_down(self, x, y):
        self.move_mouse(x, y)
        self.call("Input.dispatchMouseEvent", type="mouseWheel", x=x, y=y, deltaX=0, deltaY=NOTCH_PX)

    def touch(self, kind, *fingers):
        points = [{"id": number, "x": x, "y": y} for number, (x, y) in enumerate(fingers)]
        self.call("Input.dispatchTouchEvent", type=kind, touchPoints=points)

    def swipe(self, start, *rest):
        """With only a start, it is a tap."""
        self.touch("touchStart", start)
        for place in rest:
            self.touch("touchMove", place)
        self.touch("touchEnd")

    def drag_up(self, x, y):
        """The finger stops before it lifts, so nothing glides on."""
        self.touch("touchStart", (x, y))
        for distance in range(20, 101, 20):
            self.touch("touchMove", (x, y - distance))
        time.sleep(STOP_S)
        self.touch("touchEnd")

    @contextlib.contextmanager
    def picking(self, file):
        """Answers the file picker that is opened inside it."""
        self.call("Page.setInterceptFileChooserDialog", enabled=True)
        before = len(self.events("Page.fileChooserOpened"))
        yield
        [opened] = until(lambda: self.events("Page.fileChooserOpened")[before:], "the picker")
        self.call("DOM.setFileInputFiles", files=[str(file)], backendNodeId=opened["backendNodeId"])

    def screenshot(self):
        return base64.b64decode(self.call("Page.captureScreenshot")["data"])
