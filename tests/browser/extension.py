"""Setting up the extension in each browser, and looking at its toolbar button where a driver may."""

import json
import re
import shutil
import tempfile
from pathlib import Path

from selenium.common import WebDriverException

from mathtips.web.folders import extension_folder
from tests.browser import toolbar
from tests.browser.reader import Reader

EXTENSION = extension_folder()


def copy_extension(folder, permitted=True, **defaults):
    """A copy with other default settings, or one that is yet to be given its host permission."""
    copy = shutil.copytree(EXTENSION, Path(folder, "extension"))
    settings, manifest = copy / "common" / "settings.js", copy / "manifest.json"
    source = settings.read_text(encoding="utf-8")
    changes = json.dumps({"welcomed": True} | defaults)
    source, count = re.subn(r"(const DEFAULTS = \{[^}]*)\};", rf"\1 ...{changes} }};", source)
    assert count == 1
    settings.write_text(source, encoding="utf-8")
    if not permitted:
        declared = json.loads(manifest.read_bytes())
        declared["optional_host_permissions"] += declared.pop("host_permissions")
        manifest.write_text(json.dumps(declared), encoding="utf-8")
    return copy


class ChromiumReader(Reader):
    is_chromium = True

    def __init__(self, driver, wiki, extension_id, is_greeted=False):
        self.driver, self.id, self.origin = driver, extension_id, f"chrome-extension://{extension_id}"
        # One window stays on a file of the extension, where its APIs can be called. A stylesheet runs nothing.
        self._control = driver.current_window_handle
        self.wait(self._open_control)
        self.greeted_with = self._close_welcome() if is_greeted else []
        driver.switch_to.new_window("window")
        super().__init__(driver, wiki)

    def _open_control(self):
        try:
            self.driver.get(f"{self.origin}/options/options.css")
            return self.run("return Boolean(chrome.storage)")
        except WebDriverException:
            return False

    def _close_welcome(self):
        """The addresses of the tabs that the extension opened on being installed."""
        self.wait(lambda: self.run("return (await chrome.storage.local.get('welcomed')).welcomed"))
        script = """const own = await chrome.tabs.getCurrent();
            const pages = await chrome.runtime.getContexts({contextTypes: ["TAB"]});
            const others = pages.filter(({tabId, documentUrl}) => tabId !== own.id && documentUrl);
            await chrome.tabs.remove(others.map(({tabId}) => tabId));
            return others.map(({documentUrl}) => documentUrl)"""
        return self.wait(lambda: self.run(script))

    def run_in_extension(self, script, *arguments):
        """Like `run`, with the extension's APIs, and with `tabId` for the reader's tab."""
        reading = self.driver.current_window_handle
        self.driver.switch_to.window(self._control)
        try:
            tab = """const own = await chrome.tabs.getCurrent();
                const tabId = (await chrome.tabs.query({active: true})).find((tab) => tab.id !== own.id)?.id;"""
            return self.run(tab + script, *arguments)
        finally:
            self.driver.switch_to.window(reading)

    def start_afresh(self, port):
        self.leave()
        self.configure(port=port)
        self.run_in_extension(
            """const origins = await (await import("/common/sites.js")).chosenSites();
            if (origins.length > 0) await chrome.permissions.remove({origins})"""
        )
        self.run_in_extension("await chrome.storage.local.remove(arguments[0])", list(self.stored().keys() - {"port"}))

    def configure(self, **settings):
        self.run_in_extension("await chrome.storage.local.set(arguments[0])", settings)

    def stored(self):
        return self.run_in_extension("return chrome.storage.local.get(null)")

    def click_toolbar(self):
        toolbar.click_button(self.driver, self.id)

    def run_in_panel(self, expression):
        return toolbar.run_in_panel(self.driver, expression)

    def switch_off_and_on(self):
        """This closes the extension's pages, so the window that controls it is opened again."""
        reading = self.driver.current_window_handle
        self.driver.switch_to.new_window("window")
        self._control = self.driver.current_window_handle
        self.driver.get("chrome://extensions")
        self.run(
            """await chrome.developerPrivate.updateProfileConfiguration({inDeveloperMode: true});
            for (const isOn of [false, true]) await chrome.management.setEnabled(arguments[0], isOn)""",
            self.id,
        )
        self.wait(self._open_control)
        self.driver.switch_to.window(reading)

    def close_panel(self):
        self.run_in_extension("for (const panel of chrome.extension.getViews({type: 'popup'})) panel.close()")

    def agree_to(self, pattern):
        """No driver can answer the browser's question about a site, but its own settings can do so beforehand."""
        self.driver.get("chrome://extensions")
        self.run("await chrome.developerPrivate.addHostPermission(...arguments)", self.id, pattern)

    def choose_site(self, pattern):
        self.agree_to(pattern)
        self.driver.get(f"{self.origin}/options/options.css")
        request = f"chrome.permissions.request({json.dumps({'origins': [pattern]})})"
        self.driver.execute_cdp_cmd("Runtime.evaluate", {"expression": request, "userGesture": True})
        self.wait(lambda: pattern in self.chosen_sites(), f"{pattern} is not chosen")

    def chosen_sites(self):
        script = "return (await chrome.scripting.getRegisteredContentScripts()).flatMap(({matches}) => matches)"
        return self.run_in_extension(script)

    def wait_for_sites(self, patterns):
        self.wait(lambda: self.chosen_sites() == patterns, f"the chosen sites are not {patterns}")

    def wait_for_toolbar(self, words):
        script = """const [title, badge, popup] = await Promise.all(
                ["getTitle", "getBadgeText", "getPopup"].map((name) => chrome.action[name]({tabId})));
            return title.includes(arguments[0]) && {title, badge, popup}"""
        return self.wait(lambda: self.run_in_extension(script, words), f"the toolbar does not say: {words}")


class FirefoxReader(Reader):
    """Firefox keeps a driver out of an extension's own pages, so settings are given as the defaults of a copy."""

    is_chromium = False
    _addon = None

    def start_afresh(self, port):
        self._settings = {}
        self.configure(port=port)

    def configure(self, **settings):
        """Leaves the page, as Firefox crashes if an add-on is removed while its content script imports a module."""
        self.leave()
        self._settings |= settings
        if self._addon:
            self.driver.uninstall_addon(self._addon)
        with tempfile.TemporaryDirectory() as folder:
            self._addon = self.driver.install_addon(str(copy_extension(folder, **self._settings)), temporary=True)

    def _run_in_browser(self, script, *arguments):
        """In Firefox's own window, with `extension` for ours."""
        with self.driver.context(self.driver.CONTEXT_CHROME):
            start = f"const {{extension}} = WebExtensionPolicy.getByID({json.dumps(self._addon)});"
            return self.driver.execute_script(f"{start} return (async () => {{ {script} }})()", *arguments)

    def click_toolbar(self):
        self._run_in_browser(
            """const {ExtensionParent} = ChromeUtils.importESModule("resource://gre/modules/ExtensionParent.sys.mjs");
            ExtensionParent.apiManager.global.browserActionFor(extension).triggerAction(window)"""
        )

    def close_panel(self):
        self._run_in_browser("for (const panel of document.querySelectorAll('panel')) panel.hidePopup()")

    def choose_site(self, pattern):
        """Call it after `configure`, which installs the extension anew."""
        script = """const {ExtensionPermissions} =
                ChromeUtils.importESModule("resource://gre/modules/ExtensionPermissions.sys.mjs");
            await ExtensionPermissions.add(extension.id, {permissions: [], origins: [arguments[0]]}, extension)"""
        self._run_in_browser(script, pattern)
        script = (
            "return extension.policy.contentScripts.flatMap(({matches}) => matches.patterns.map((one) => one.pattern))"
        )
        self.wait(lambda: pattern in self._run_in_browser(script), f"{pattern} is not chosen")
