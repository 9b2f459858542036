from accounts.models.credentials import Card, OneTimeLink, Throttle
from accounts.models.forms import SentForm
from accounts.models.site import SiteSettings
from accounts.models.user import Role, User

__all__ = ["Card", "OneTimeLink", "Role", "SentForm", "SiteSettings", "Throttle", "User"]
