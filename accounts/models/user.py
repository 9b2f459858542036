import uuid
from typing import ClassVar, Self

from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.db import models
from django.utils.translation import gettext_lazy as _


class Role(models.TextChoices):
    # Has no name and never signs in: it only owns what one browser does without an account.
    VISITOR = "visitor", _("Visitor")
    GUEST = "guest", _("Guest")
    STUDENT = "student", _("Student")
    TEACHER = "teacher", _("Teacher")
    ADMIN = "admin", _("Administrator")


class User(AbstractBaseUser):
    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    role = models.CharField(max_length=10, choices=Role)
    # The whole name as it is shown, given name first. A guest's is their nickname.
    name = models.CharField(max_length=150, blank=True)
    # Empty where a class list did not tell them apart.
    given_name = models.CharField(max_length=150, blank=True)
    family_name = models.CharField(max_length=150, blank=True)
    # Null rather than empty, because most people have none and it must be unique.
    email = models.EmailField(unique=True, null=True, blank=True)
    is_active = models.BooleanField(default=True)
    # Goes up to end every sign-in while keeping the password.
    sign_in_era = models.PositiveIntegerField(default=0, db_default=0)
    created_at = models.DateTimeField(auto_now_add=True)

    objects: ClassVar[BaseUserManager[Self]] = BaseUserManager()

    USERNAME_FIELD = "email"

    def __str__(self) -> str:
        # No name, so that none ends up in a log.
        return f"{self.role} {self.id}"

    def get_session_auth_hash(self) -> str:
        of_password = super().get_session_auth_hash()
        return f"{of_password}.{self.sign_in_era}" if self.sign_in_era else of_password

    @property
    def can_teach(self) -> bool:
        return self.role in (Role.TEACHER, Role.ADMIN)

    @property
    def has_account(self) -> bool:
        """Visitors and guests have none: only one browser's cookie knows them."""
        return self.role not in (Role.VISITOR, Role.GUEST)
