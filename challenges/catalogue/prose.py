"""Markdown that an author wrote, as HTML that is safe in any page."""

import nh3
from django.utils.safestring import SafeString, mark_safe
from markdown_it import MarkdownIt

# No images, since every request goes to our own origin, and no headings, which belong to the page.
_markdown = MarkdownIt("commonmark", {"html": False, "breaks": True}).disable(
    ["image", "heading", "lheading"]
)
_cleaner = nh3.Cleaner(
    tags={"p", "br", "em", "strong", "code", "pre", "ul", "ol", "li", "blockquote", "a"},
    attributes={"a": {"href"}, "ol": {"start"}},
    url_schemes={"http", "https"},
    # A link must not take a student away from their blocks.
    set_tag_attribute_values={"a": {"target": "_blank"}},
)


def render_markdown(text: str) -> SafeString:
    storable = text.encode(errors="replace").decode()
    return mark_safe(_cleaner.clean(_markdown.render(storable)))
