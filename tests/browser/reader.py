"""A reader at the browser: real pointer moves and keys, and what can then be seen."""

import time
from contextlib import suppress

from selenium.common import NoSuchElementException, StaleElementReferenceException, TimeoutException
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.actions.action_builder import ActionBuilder

from tests.browser.wiki import SITE

PATIENCE_SECONDS = 45
WINDOW = (1280, 900)
_LOCATE = (SITE / "locate.js").read_text(encoding="utf-8")
# Our parts are in shadow roots, and a selector may be for any of them or for the page.
_FIND = """const findAll = (selector) =>
    ["mathtips-overlay", "mathtips-sidebar", "mathtips-jumps", "mathtips-hint"]
    .flatMap((name) => document.querySelector(name + ":not([aria-busy])")?.shadowRoot ?? []).concat(document)
    .flatMap((root) => [...root.querySelectorAll(selector)]).filter((element) => element.checkVisibility());"""
# MathJax overlooks what comes into view while it is busy, and waits for an idle moment that may not come.
NUDGE_MATHJAX = """await window.MathJax?.startup?.promise;
    const page = window.MathJax?.startup?.document;
    if (page?.lazySet?.size) page.lazyHandleSet();
    else if (page?.lazyObserver && !page.lazyIdle)
      for (const stub of document.querySelectorAll("mjx-lazy")) {
        page.lazyObserver.unobserve(stub);
        page.lazyObserver.observe(stub);
      }
    await page?.lazyPromise;"""
CARD = ".card:not(.unplaced)"
SOME_ANSWER = "mathtips-overlay:not([aria-busy])"
ALL_ANSWER = f"{SOME_ANSWER}:not([data-abridged])"


class Reader:
    def __init__(self, driver, wiki):
        self.driver, self.wiki = driver, wiki
        self.resize(*WINDOW)

    def wait(self, condition, message=""):
        """Looks less often as time passes: on a busy machine, looking takes time from what is waited for."""
        start = time.monotonic()
        while (waited := time.monotonic() - start) < PATIENCE_SECONDS:
            with suppress(StaleElementReferenceException, NoSuchElementException):
                if result := condition():
                    return result
            time.sleep(min(0.03 + waited / 4, 1))
        raise TimeoutException(message)

    def run(self, script, *arguments):
        """Run the body of an async function in the page."""
        return self.driver.execute_script(f"{_FIND} return (async () => {{ {script} }})()", *arguments)

    def resize(self, width, height):
        self.driver.set_window_size(width, height)
        self.wait(lambda: abs(self.run("return outerWidth") - width) < 2)

    def leave(self):
        self.driver.get("about:blank")
        self.move_to(1, 1)

    def visit(self, html, host="en.wikipedia.org"):
        self.driver.get(self.wiki.publish(html, host))

    def read(self, html, host="en.wikipedia.org"):
        """Visit a page, and wait until its tooltips are ready."""
        self.visit(html, host)
        self.wait_for_tooltips()

    def wait_for_tooltips(self, overlay=ALL_ANSWER):
        self.wait(lambda: self.run("return !!document.querySelector(arguments[0])", overlay), "no tooltips")

    def all(self, selector):
        return self.run("return findAll(arguments[0])", selector)

    def find(self, selector):
        return self.wait(lambda: self.all(selector), f"nothing shows {selector}")[0]

    def texts(self, selector):
        return self.run(r"return findAll(arguments[0]).map((e) => e.textContent.replace(/\s+/g, ' ').trim())", selector)

    def text(self, selector):
        return self.wait(lambda: self.texts(selector), f"nothing shows {selector}")[0]

    def symbols(self, selector):
        return self.run("return findAll(arguments[0]).map((element) => element.dataset.symbol)", selector)

    def box(self, selector):
        script = "return findAll(arguments[0])[0]?.getBoundingClientRect().toJSON()"
        return self.wait(lambda: self.run(script, selector), f"nothing shows {selector}")

    def scroll_to(self, selector, block="center"):
        self.run("document.querySelector(arguments[0]).scrollIntoView({block: arguments[1]})", selector, block)

    def locate(self, selector, letter, nth=0):
        """Where a letter is, once it is drawn and the formulas around it have stopped moving it."""
        script = f"""{_LOCATE}; const scope = document.querySelector(arguments[0]);
            const {{top, bottom}} = scope.getBoundingClientRect();
            if (top < 0 || bottom > innerHeight) scope.scrollIntoView({{block: "center"}});
            {NUDGE_MATHJAX}
            const stubs = [...document.querySelectorAll("mjx-lazy")].filter((stub) => stub.checkVisibility());
            if (stubs.some((stub) => Math.abs(stub.getBoundingClientRect().top - top) < 400)) return null;
            return locate(...arguments)"""
        return self.wait(lambda: self.run(script, selector, letter, nth), f"{letter} is not drawn in {selector}")

    def move_to(self, x, y):
        actions = ActionBuilder(self.driver, duration=0)
        actions.pointer_action.move_to_location(round(x), round(y))
        actions.perform()

    def point_at(self, selector, letter, nth=0, until=f"{CARD}[data-symbol]"):
        """Rest the pointer on a letter until a card shows, and give the card's symbol."""

        def rest():
            place = self.locate(selector, letter, nth)
            self.move_to(place["x"], place["y"] - 1)
            self.move_to(**place)
            return place == self.locate(selector, letter, nth) and self.symbols(until)

        return self.wait(rest, f"no card for {letter} in {selector}")[0]

    def rest(self):
        """Take the pointer away, and close the card."""
        self.move_to(1, 1)
        self.press(Keys.ESCAPE)

    def click(self, selector=None):
        """Click on an element, or where the pointer is."""
        if selector:
            self.run("arguments[0].scrollIntoView({block: 'nearest'})", self.find(selector))
            box = self.box(selector)
            self.move_to(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        ActionChains(self.driver).click().perform()

    def press(self, *keys):
        ActionChains(self.driver).send_keys(*keys).perform()

    def press_sidebar_shortcut(self):
        held = ActionChains(self.driver).key_down(Keys.ALT).key_down(Keys.SHIFT)
        held.send_keys("s").key_up(Keys.SHIFT).key_up(Keys.ALT).perform()

    def open_sidebar(self):
        self.press_sidebar_shortcut()
        self.wait_for_summary()

    def wait_for_summary(self):
        self.find('#summary [aria-busy="false"]')

    def highlighted_sentence(self):
        script = "return [...CSS.highlights.get('mathtips-sentence') ?? []].join('')"
        return " ".join(self.wait(lambda: self.run(script), "no sentence is highlighted").split())
