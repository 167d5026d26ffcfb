"""Works a page through Selenium, waiting at each step as Playwright would."""

from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

WIDTH, HEIGHT = 390, 720
PATIENCE = 180
"""Seconds, enough for the engine to start on a busy machine."""

SHOWN = """const shown = [...document.querySelectorAll(arguments[0])].find(
  (each) => each.checkVisibility() && each.textContent.includes(arguments[1]));"""
AIM = f"""{SHOWN}
if (!shown) return null;
shown.scrollIntoView({{ block: "center", inline: "center" }});
const place = async () => {{
  await new Promise(requestAnimationFrame);
  const {{ x, y, width, height }} = shown.getBoundingClientRect();
  return [Math.round(x + width / 2), Math.round(y + height / 2)];
}};
return place().then(async (before) => {{
  const now = await place();
  return `${{now}}` === `${{before}}` && shown.contains(document.elementFromPoint(...now)) && now;
}});"""
"""Gives the middle of a target once it is at rest and nothing covers it."""


class Phone:
    def __init__(self, driver):
        self.driver = driver

    def until(self, script, *arguments):
        return WebDriverWait(self.driver, PATIENCE, poll_frequency=0.1).until(
            lambda driver: driver.execute_script(script, *arguments),
            f"Waited in vain for {arguments or script}",
        )

    def open(self, url):
        self.driver.get(url)
        self.arrive(url)

    def arrive(self, url):
        """Wait for a page and its scripts. It must not scroll sideways."""
        self.until(
            "return location.href === arguments[0] && document.readyState === 'complete'", url
        )
        self.until(f"return innerWidth === {WIDTH} && document.hasFocus()")
        assert self.driver.execute_script("return document.documentElement.scrollWidth") <= WIDTH

    def attributes(self, selector, name):
        found = self.driver.find_elements(By.CSS_SELECTOR, selector)
        return [each.get_dom_attribute(name) for each in found]

    def shows(self, selector):
        return self.driver.execute_script(f"{SHOWN} return Boolean(shown)", selector, "")

    def see(self, selector, text=""):
        return self.until(f"{SHOWN} return shown", selector, text)

    def tap(self, selector, text=""):
        """Tap a point, since neither driver clicks a group in an SVG, and wait for the engine."""
        finger = ActionBuilder(self.driver, duration=0)
        finger.pointer_action.move_to_location(*self.until(AIM, selector, text)).click()
        finger.perform()
        self.until("return !document.querySelector('[data-busy]')")
