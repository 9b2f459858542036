"""The cord tension lab, worked as a person works it."""

from playwright.sync_api import expect

LAPTOP = {"viewport": {"width": 1440, "height": 900}}
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}

# The canvas's colour part of the way from anchor A to the middle of the room.
CORD_COLOUR = """([canvas, floor, along]) => {
  const [box, room] = [canvas, floor].map((element) => element.getBoundingClientRect());
  const x = room.left + (along * room.width) / 2 - box.left;
  const y = room.bottom - (along * room.height) / 2 - box.top;
  const scale = canvas.width / box.width;
  const copy = new OffscreenCanvas(1, 1).getContext("2d");
  copy.drawImage(canvas, -Math.floor(x * scale), -Math.floor(y * scale));
  return [...copy.getImageData(0, 0, 1, 1).data];
}"""


class CordsLab:
    def __init__(self, page, address="/labs/cords"):
        self.page = page
        page.goto(address)
        self.floor = page.locator(".cords-floor")
        self.position = page.locator(".cords-position")
        self.verdict = page.locator(".cords-verdict")
        self.warnings = page.locator(".cords-warnings")
        self.tensions = page.locator(".cords-forces tbody td:nth-of-type(2)")
        self.height = page.get_by_role("slider", name="Height")
        expect(self.floor).to_be_visible()

    def button(self, name):
        return self.page.get_by_role("button", name=name)

    def field(self, name):
        return self.page.get_by_role("textbox", name=name)

    def spot(self, x, y):
        """Where a point of the 4 × 3 room is in the window."""
        box = self.floor.bounding_box()
        return box["x"] + box["width"] * x / 4, box["y"] + box["height"] * (1 - y / 3)

    def side_spot(self, down):
        """A point down the middle of the side view: 0 is its top and 1 its bottom."""
        view = self.page.get_by_role("img", name="The room from the side")
        view.scroll_into_view_if_needed()
        box = view.bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] * down

    def drag(self, start, end):
        """Leaves the button down, so that a test sees what follows the drag itself."""
        self.page.mouse.move(*start)
        self.page.mouse.down()
        self.page.mouse.move(*end, steps=4)

    def swipe(self, start, end):
        touch = self.page.context.new_cdp_session(self.page)
        for step in range(6):
            x, y = (a + (b - a) * step / 5 for a, b in zip(start, end, strict=True))
            kind = "touchMove" if step else "touchStart"
            touch.send(
                "Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y}]}
            )
        touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    def expect_tensions(self, *newtons):
        expect(self.tensions).to_have_text([f"{value:.1f} N" for value in newtons])

    def cord_colour(self, along=0.25):
        canvases = [
            self.page.locator(name).element_handle() for name in (".cords-rig", ".cords-floor")
        ]
        return tuple(self.page.evaluate(CORD_COLOUR, [*canvases, along]))

    def green_pixels(self):
        """The part of the floor that is painted green."""
        return self.floor.evaluate("""(canvas) => {
          const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext("2d");
          copy.drawImage(canvas, 0, 0);
          const { data } = copy.getImageData(0, 0, canvas.width, canvas.height);
          let green = 0;
          for (let at = 0; at < data.length; at += 4) green += data[at + 1] > data[at] + 10;
          return green / (data.length / 4);
        }""")
