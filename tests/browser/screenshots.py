"""Take the pictures of docs/images, from our own sample article and paper: `make screenshots`."""

from pathlib import Path

from tests.browser import articles, papers
from tests.browser.browsers import chromium
from tests.browser.wiki import running_wiki
from tests.serving import running_server

IMAGES = Path(__file__).parents[2] / "docs" / "images"
FIRST_FORMULA = 'mjx-container[display="true"]'


def show(reader, size, *page):
    width, height = size
    metrics = {"width": width, "height": height, "deviceScaleFactor": 2, "mobile": False}
    reader.driver.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", metrics)
    reader.read(*page)


def main():
    with running_server() as server, running_wiki() as wiki, chromium(wiki, "--hide-scrollbars") as reader:
        reader.start_afresh(server.port)
        reader.configure(sidebarOpen=True, summaryWords=100)

        show(reader, (1240, 700), articles.sample())
        reader.wait_for_summary()
        reader.point_at(FIRST_FORMULA, "G")
        reader.driver.save_screenshot(IMAGES / "tooltip.png")

        show(reader, (1240, 700), articles.sample(theme="night"))
        reader.click("[aria-controls=symbols]")
        reader.point_at(FIRST_FORMULA, "M")
        reader.click(".card .all")
        reader.find(".legend")
        reader.driver.save_screenshot(IMAGES / "dark.png")

        show(reader, (400, 760), articles.sample())
        reader.wait_for_summary()
        reader.scroll_to(FIRST_FORMULA, "start")
        reader.run("scrollBy(0, -215)")
        reader.point_at(FIRST_FORMULA, "M")
        reader.driver.save_screenshot(IMAGES / "narrow.png")

        reader.choose_site(f"https://*.{papers.ARXIV}/*")
        for theme in ("light", "dark"):
            show(reader, (1240, 700), papers.paper(theme), papers.ARXIV)
            reader.wait_for_summary()
            if theme == "dark":
                reader.click("[aria-controls=symbols]")
                reader.scroll_to("#S1", "start")
                reader.run("scrollBy(0, -60)")
            reader.point_at("#step", "η")
            reader.driver.save_screenshot(IMAGES / f"paper-{theme}.png")


if __name__ == "__main__":
    main()
