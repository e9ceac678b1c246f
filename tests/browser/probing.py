"""The test's end of probe.py."""

from game.engine.strata import SURFACE

PIECE = SURFACE  # of music


class Probe:
    def __init__(self, page, url=None):
        self.page = page
        self.url = url
        if url:
            page.open(url, screen="probe")

    def order(self, expression):
        self.page.run("(window.orders ??= []).push(arguments[0])", expression)

    def ask(self, expression):
        """The value of a Python expression inside the page."""
        count = self.page.run("return probe.answers.length")
        self.order(expression)
        script = "return probe.answers.slice(arguments[0])"
        return self.page.wait(lambda: self.page.errors() or self.page.run(script, count))[0]

    def events(self, kind, *fields):
        """The events of that kind so far: whole, or as tuples of `fields`."""
        self.page.frames()
        events = [each for each in self.page.run("return probe.events") if each["kind"] == kind]
        return [tuple(each[field] for field in fields) for each in events] if fields else events

    def wait_for(self, kind, *fields):
        return self.page.wait(lambda: self.events(kind, *fields), 20)

    def throw_stray_error(self):
        script = "Object.assign(document.createElement('script'), { text: 'throw Error(1)' })"
        self.page.run(f"document.head.append({script})")
        assert self.page.errors()

    def forget(self):
        self.ask("probe.events.clear()")

    def tidy_up(self):
        """No key down or claimed, no field, button or caption, and no event so far."""
        self.page.run("dispatchEvent(new Event('blur')); dispatchEvent(new Event('focus'))")
        self.ask(
            "host.claim_keys([], []), host.edit_text(None), host.set_controls([]),"
            "host.set_captions([]), setattr(probe, 'on_press', None)"
        )
        self.forget()
