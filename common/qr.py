import segno
from django.utils.safestring import SafeString, mark_safe


def qr_svg(text: str) -> SafeString:
    """An inline SVG that fills its box. Always black on white, which is what cameras read."""
    return mark_safe(segno.make_qr(text, error="m").svg_inline(omitsize=True, light="#fff"))
