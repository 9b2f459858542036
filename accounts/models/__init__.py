from accounts.models.audit import AuditEntry
from accounts.models.credentials import Card, OneTimeLink, Throttle
from accounts.models.forms import SentForm
from accounts.models.school import Identity, Membership, School
from accounts.models.site import SiteSettings
from accounts.models.user import Role, User

__all__ = [
    "AuditEntry",
    "Card",
    "Identity",
    "Membership",
    "OneTimeLink",
    "Role",
    "School",
    "SentForm",
    "SiteSettings",
    "Throttle",
    "User",
]
