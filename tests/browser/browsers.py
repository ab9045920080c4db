"""Headless Chromium and Firefox with the real extension loaded, and with no way out but the loopback wiki."""

import os
import shutil
from contextlib import contextmanager

from selenium import webdriver

from mathtips.launching.manifests import chromium_id
from tests.browser.extension import EXTENSION, ChromiumReader, FirefoxReader

FIREFOX = shutil.which("firefox-esr") or shutil.which("firefox")
HAS_FIREFOX = bool(FIREFOX and shutil.which("geckodriver"))

os.environ.update(SE_OFFLINE="true", SE_AVOID_STATS="true")


def _program(*names):
    if found := next(filter(None, map(shutil.which, names)), None):
        return found
    raise RuntimeError(f"The browser tests need {names[0]} on PATH.")


@contextmanager
def chromium(wiki, *flags, extension=EXTENSION):
    options = webdriver.ChromeOptions()
    options.binary_location = _program("chromium", "chromium-browser")
    for flag in (
        *("--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-dev-shm-usage"),
        *("--disable-background-networking", "--disable-component-update", "--disable-sync"),
        *(["--no-sandbox"] if hasattr(os, "geteuid") and os.geteuid() == 0 else []),
        f"--load-extension={extension}",
        "--enable-unsafe-extension-debugging",
        # Each window would otherwise start two renderers for an address bar that nobody sees.
        "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup",
        f"--proxy-server=127.0.0.1:{wiki.port}",
        "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
        f"--ignore-certificate-errors-spki-list={wiki.key_hash}",
        *flags,
    ):
        options.add_argument(flag)
    options.set_capability("goog:loggingPrefs", {"browser": "SEVERE"})
    with webdriver.Chrome(options, webdriver.ChromeService(_program("chromedriver"))) as driver:
        yield ChromiumReader(driver, wiki, chromium_id(extension), is_greeted=extension == EXTENSION)


@contextmanager
def firefox(wiki):
    options = webdriver.FirefoxOptions()
    options.binary_location = FIREFOX
    options.accept_insecure_certs = True
    options.add_argument("-headless")
    switched_off = (
        *("network.proxy.failover_direct", "network.proxy.allow_bypass", "network.dns.native_https_query"),
        *("network.http.http3.enable", "network.captive-portal-service.enabled", "dom.push.connection.enabled"),
        *("network.connectivity-service.enabled", "app.normandy.enabled", "extensions.update.enabled"),
        "datareporting.policy.dataSubmissionEnabled",
    )
    for name, value in {
        "network.proxy.type": 1,
        **dict.fromkeys(("network.proxy.http", "network.proxy.ssl", "network.dns.forceResolve"), "127.0.0.1"),
        **dict.fromkeys(("network.proxy.http_port", "network.proxy.ssl_port"), wiki.port),
        "network.trr.mode": 5,
        "network.dns.disablePrefetch": True,
        **dict.fromkeys(switched_off, False),
    }.items():
        options.set_preference(name, value)
    # The toolbar button and the permissions are in the browser's own window.
    service = webdriver.FirefoxService(_program("geckodriver"), service_args=["--allow-system-access"])
    with webdriver.Firefox(options, service) as driver:
        yield FirefoxReader(driver, wiki)
