"""A click on the toolbar button in Chromium, and the panel that it opens. WebDriver reaches neither; DevTools does."""

import itertools
import json
from contextlib import closing, contextmanager

import websocket

from tests.serving import direct_session


@contextmanager
def _devtools(driver):
    """Sends commands to the browser itself, where the driver's go to a page."""
    address = driver.capabilities["goog:chromeOptions"]["debuggerAddress"].replace("localhost", "127.0.0.1")
    with direct_session() as session:
        endpoint = session.get(f"http://{address}/json/version").json()["webSocketDebuggerUrl"]
    ids = itertools.count(1)
    with closing(websocket.create_connection(endpoint, suppress_origin=True, http_no_proxy=["127.0.0.1"])) as socket:

        def send(method, session=None, **parameters):
            command = {"id": next(ids), "method": method, "params": parameters}
            socket.send(json.dumps(command | ({"sessionId": session} if session else {})))
            while (reply := json.loads(socket.recv())).get("id") != command["id"]:
                pass
            assert "error" not in reply, reply
            return reply["result"]

        yield send


def click_button(driver, extension_id):
    with _devtools(driver) as send:
        tabs = send("Target.getTargets", filter=[{"type": "tab"}])["targetInfos"]
        [tab] = [tab for tab in tabs if tab["url"] == driver.current_url]
        send("Extensions.triggerAction", id=extension_id, targetId=tab["targetId"])


def run_in_panel(driver, expression):
    """Evaluate as at a reader's click. None while no panel is open."""
    with _devtools(driver) as send:
        for target in send("Target.getTargets")["targetInfos"]:
            if target["url"].endswith("/options/options.html"):
                session = send("Target.attachToTarget", targetId=target["targetId"], flatten=True)["sessionId"]
                options = {"userGesture": True, "awaitPromise": True, "returnByValue": True}
                return send("Runtime.evaluate", session, expression=expression, **options)["result"].get("value")
    return None
